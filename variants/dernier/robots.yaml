format: 1
robots: dernier
rules:
  # A sensible child keeps a zero for when nothing else goes, and otherwise stays in a colour that they hold.
  wish_for_zero: 100 if time_is_short else -1
strategies:
  casual:
    turn:
      card: wish_for_zero if card.value == 0 else count(other for other in hand if other.colour == card.colour)
