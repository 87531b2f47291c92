"""The tiles of the sentence builder: what they say, and the rules that they write in a game."""
