"""Simulated players. They know only what they can see and what they mean to do."""
