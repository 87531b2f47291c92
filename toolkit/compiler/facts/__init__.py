"""Emits the instructions that count facts: the arithmetic that the rules really do on the values of cards."""
