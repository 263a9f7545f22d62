"""Other people's files. Everything that guesses is here, and the game can be read without it."""
