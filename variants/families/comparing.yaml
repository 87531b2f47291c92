# The stages of a comparison. Each variant touches one, so that they all go together.
# An entry is whatever competes: a player with face-up cards, or a single card.
format: 1
family: comparing
rules:
  cards_of:
    given: [entry]
    is: entry
  worth:
    title: What a card counts for
    given: [card]
    is: card.value
  combine:
    title: How cards make a total
    given: [cards]
    is: sum(worth(card) for card in cards)
    phrase: the cards
  result_of:
    title: What is done with the total
    given: [total]
    is: total
    phrase: "{combine}"
  rank:
    title: What is compared
    given: [total]
    is: total
  highest_wins:
    title: The highest wins
    is: yes
  upsets:
    title: Which card beats which
    given: [card, other]
    is: no
  tie_break:
    title: What settles a tie
    given: [card]
    is: 0
  strength:
    given: [entry]
    is: strength_of_total(combine(cards_of(entry)))
  strength_of_total:
    given: [total]
    is: rank(result_of(total)) if highest_wins else -rank(result_of(total))
  # For robots: how strong these cards would be, once the player had made the best of them.
  best_strength:
    given: [cards]
    is: strength_of_total(combine(cards))
  is_upset:
    given: [entry, entries]
    is: any(upsets(card, other) for rival in entries - entry for card in cards_of(rival) for other in cards_of(entry))
  standing:
    given: [entries]
    is: (entry for entry in entries if not is_upset(entry, entries)) or entries
  strongest:
    given: [entries]
    is: with_highest(strength(entry) for entry in entries)
  best:
    given: [entries]
    is: with_highest(sum(tie_break(card) for card in cards_of(entry)) for entry in strongest(entries))
  turned_in_order: yes  # whether a player's cards have a first and a last
  working_is_told: no  # whether a variant tells the calculation, so that the game need not give the total
  total_awaits_a_choice:  # so that nobody works one out when the cards are shown
    is: no
    quiet: yes
events:
  # A game announces it for each entry, before comparing. Variants then ask their choices and tell their calculations.
  cards_shown: {given: [cards]}
  round_won:
    given: [cards]
    story:
      if cards is 0: "{player} takes no cards."
      if cards is one: "{player} takes one card."
      otherwise: "{player} takes {count(cards)} cards."
