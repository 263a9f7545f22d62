"""The daily puzzle: its book, the diary of each day, and the line that tells its story."""
