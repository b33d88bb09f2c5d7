"""Bots playing each other, and what their games show."""
