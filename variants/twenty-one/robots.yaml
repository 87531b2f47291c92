format: 1
robots: twenty-one
rules:
  # A sensible child draws when behind, or when most cards would fit and someone could still catch up.
  is_behind: any(rival.total > total and not rival.is_over for rival in after(player))
  has_won: all(rival.is_over or (rival.stopped and rival.total < total) for rival in after(player))
  most_cards_fit: 2 * count(card for card in deck if total + worth(card) <= target) > count(deck)
strategies:
  casual:
    turn:
      draw: 1 if is_behind or (most_cards_fit and not has_won) else -1
      stop: 0
