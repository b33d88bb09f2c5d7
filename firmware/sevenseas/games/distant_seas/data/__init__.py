"""The world and the cards of Distant Seas."""
