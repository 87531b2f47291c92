# Groundwork for holding a few cards in a game where everyone turns cards from a face-down pile at once.
format: 1
variant: holding
uses: [pile, shown, stake, cards_left, cards_turned, turn_over, cards_shown, battle, fighters, strength]
hidden: yes
settings:
  cards_in_hand:
    default: 3
    from: 2
    to: 10
    title: Cards held in the hand
zones:
  hand:
    per: player
    seen_by: owner
    title: the hand
  chosen:
    per: player
    seen_by: owner
    title: the cards chosen
add:
  choose_cards:
    quiet: yes
    do:
      - move: chosen to hand
      - move: top(pile, max(cards_in_hand, cards_turned) - count(hand)) to hand
      - if: hand
        announce: cards_held_up(hand)
      - repeat:
          times: cards_turned
          while: hand
          do:
            - choose:
                card: hand
                ask: Which card do you turn?
            - move: card to chosen
replace:
  cards_left: cards_left + count(hand) + count(chosen)
  # Everyone chooses before anyone turns, so that going last is no help.
  play:
    do: [choose_cards: {who: players}, play]
  battle:
    do: [choose_cards: {who: fighters}, battle]
  turn_over:
    text:
      - if cards_turned is one: In each round, everyone fills their hand to {cards_in_hand} cards from their pile and chooses one in secret.
        otherwise: In each round, everyone fills their hand to {cards_in_hand} cards from their pile and chooses {cards_turned} in secret.
      - Then all turn their choice over together.
    do:
      - move: shown to stake
      - move: chosen to shown
      - announce: cards_shown(shown)
events:
  cards_held_up:
    given: [cards]
    story: "{player} holds {cards}."
strategies:
  casual:
    choose_cards:
      card: strength_of_total(worth(card))
