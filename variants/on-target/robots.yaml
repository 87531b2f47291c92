format: 1
robots: on-target
strategies:
  casual:
    # A sensible child plays for this round, and does not plan for the next.
    turn:
      cards: best_strength(cards)
