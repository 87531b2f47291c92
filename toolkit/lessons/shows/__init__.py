"""The card situations that a step can show, with their answers from the engine. One module for each kind."""
