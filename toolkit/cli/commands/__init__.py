"""A file for each command. Those that play import the engine inside their function, so that the others start fast."""
