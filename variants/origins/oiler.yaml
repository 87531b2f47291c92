format: 1
origin: oiler
credit: Adapted from OILER’s game for its Oiler Cards (it.oiler.education/cards). The wording and drawings are ours, and we are not affiliated with OILER.
