format: 1
origin: traditional
credit: A traditional game. The wording and drawings are ours.
