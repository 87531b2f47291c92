format: 1
game: un-deux-trois
title: Un, deux, trois (Snap)
text: Lay cards in turn, and be the first to slap when two numbers match.
extends: [turns]
deck: dots
players: [2, 3, 4]
age: 4
skills: [counting, matching]
length: card|cards
zones:
  pile:
    per: player
    seen_by: nobody
    shown_as: pile
    title: the pile
  table:
    seen_by: everyone
    shown_as: pile
    title: the centre
variables:
  laid_before: {holds: player}
rules:
  cards_needed: player_count
  setup:
    text: Deal all the cards. Everyone keeps theirs in a pile, face down.
    do:
      - deal: {to: pile}
  # After a turn, those with nothing to lay drop out at once, so that `length` counts cards.
  play:
    do:
      - play
      - repeat:
          while: not pile and count(players) > 1
          do: [announce: cannot_play, when_blocked]
  turn:
    text: Take turns to lay your top card face up in the centre.
    do:
      - move: top(pile) to table
      - announce: card_played(top(table))
      - set: laid_before = player
  may_slap:
    title: Players may slap
    text: When two different players lay {matches} one after the other, everyone races to slap the centre. The quickest takes it.
    is: count(table) > 1 and laid_before != player and matches(top(table), from_top(table, 2))
  matches:
    given: [card, other]
    phrase: the same number
    is: card.value == other.value
  slap:
    when: card_played
    if: may_slap
    priority: 100
    do:
      - race: {player: players}
      - announce: slapped
      - pick_up
  pick_up:
    text: Whoever takes the centre turns it over, puts it under their pile and lays next. Anyone who then has no cards is out.
    do:
      - let: cards = table
      - move: table under pile
      - set: next_player = player
      - announce: round_won
      - out: player for player in players if not pile
  when_blocked:
    text: A player who must lay a card and has none is out.
    do:
      - out: player
      - turn_to: next(player)
  game_over:
    text: The game ends when only one player is left.
    is: count(players) <= 1
  last_pick_up:
    when: game_ended
    if: table and count(players) == 1
    do:
      - pick_up: {who: players}
  cards_held:
    title: Cards in the pile
    score: count(pile)
  winners:
    text: "{plain_score|The player with the most cards wins.|The highest score wins, even that of a player who has run out of cards.}"
    # Whoever ran out of cards scores 0, which beats a score below 0.
    is: >-
      with_highest(player.score for player in everyone
      if player in players or (cards_held == 0 and any(rival.cards_held > 0 for rival in players)))
events:
  card_played:
    given: [card]
    story: "{player} lays {card}."
  cannot_play:
    story: "{player} has no card to lay."
  slapped:
    story: "{player} slaps first!"
  round_won:
    given: [cards]
    story: "{player} takes {cards|one card|_ cards}."
measures:
  slaps:
    title: Slaps
    when: slapped
  pick_ups:
    title: Times the centre was taken
    when: round_won
  biggest_pick_up:
    title: Most cards taken at once
    when: round_won
    highest: count(cards)
rulings:
  - The centre is turned over as it is, so its first card comes up first. The taker lays next.
  - The last player in takes whatever is left in the centre.
  - "{may_slap|We assume that, in a race to slap, everyone still in is equally likely to be the quickest.|}"
departures:
  - As the game is usually played, laying your last card does not put you out. Until you must lay again, or someone else takes the centre, you may still win it.
origin: oiler
