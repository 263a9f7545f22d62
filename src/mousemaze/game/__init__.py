"""The rules of the game. Nothing here knows about keys or screens."""
