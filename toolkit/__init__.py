"""cardlab: teach mathematics by changing the rules of card games."""
