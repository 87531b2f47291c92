format: 1
game: bataille
title: Bataille (War)
text: Turn a card, compare, and win all the cards.
extends: [comparing]
deck: dots
players: [2, 3, 4]
age: 3
skills: [counting, comparing]
length: round|rounds
settings:
  face_down:
    default: 4
    from: 0
    to: 10
    age: 4
    skills: [counting, data]
    title: Cards face down in a battle
  cards_turned:
    default: 1
    from: 1
    to: 3
    age: 6
    skills: [addition]
    title: Cards turned at once
  call:
    default: battle!
    age: 3
    skills: [comparing]
    title: What to shout at a tie
zones:
  pile:
    per: player
    seen_by: nobody
    shown_as: pile
    title: the pile
  shown:
    per: player
    seen_by: everyone
    title: the turned cards
  stake:
    per: player
    seen_by: nobody
    title: the cards at stake
  winnings:
    seen_by: nobody
    title: the cards won
variables:
  fighters: {holds: players}
rules:
  cards_needed: player_count
  cards_left:
    title: Cards left
    is: count(pile)
  cards_of: entry.shown
  combine:
    phrase: "{cards_turned|the cards|the sums}"
  setup:
    text: Deal all the cards. Everyone keeps theirs in a pile, face down.
    do:
      - deal: {to: pile}
  play:
    do:
      - turn_over: {who: players}
      - set: fighters = best(standing(players))
      - repeat:
          while: count(fighters) > 1 and any(cards_left > 0 for player in fighters)
          do: [battle]
      - if: count(fighters) == 1
        pick_up: {who: first(fighters)}
      - drop_out
  turn_over:
    title: Turning cards over
    text: In each round, everyone turns {cards_turned|their top card|their top _ cards}.
    do:
      - move: shown to stake
      - move: top(pile, cards_turned) to shown
      - announce: cards_shown(shown)
  best:
    text: "Compare {combine}: {rank|the {highest_wins|highest|lowest}|the winner} takes every card on the table."
  battle:
    text: Players who tie shout “{call}”. Each {face_down|turns|lays one card face down and turns|lays _ cards face down and turns} {cards_turned|another card|_ more cards}, and {rank|the {highest_wins|highest|lowest}|the winner} takes everything.
    do:
      - announce: battle_started(fighters)
      - set: fighters = player for player in fighters if cards_left > 0
      - if: count(fighters) > 1
        then:
          - fight: {who: fighters}
          - set: fighters = best(standing(fighters))
  fight:
    do:
      - let: cards = top(pile, min(face_down, cards_left - cards_turned))
      - move: shown to stake
      - move: top(pile, count(cards)) to stake
      - if: cards
        announce: laid_face_down
      - turn_over
  pick_up:
    text: The winner of the round puts the cards under their pile.
    do:
      - for_each:
          player: everyone
          do:
            - move: stake to winnings
            - move: shown to winnings
      - let: cards = winnings
      - mix_winnings
      - move: winnings under pile
      - if: cards
        announce: round_won
  mix_winnings:
    quiet: yes
    text: The cards won are shuffled before they go under the pile.
    do:
      - shuffle: winnings
  drop_out:
    text: Whoever has no cards after a round is out.
    do:
      - let: holders = player for player in players if cards_left > 0
      - out: players - (holders or fighters)
      - if: not holders
        stop: game
  game_over:
    text: The game ends when only one player is left.
    is: count(players) <= 1
  last_pick_up:
    when: game_ended
    if: count(players) == 1
    do:
      - pick_up: {who: players}
  cards_held:
    title: Cards in the pile
    score: cards_left
  winners:
    text: "{plain_score|The player with the most cards wins.|The highest score wins, even that of a player who has run out of cards.}"
    # Whoever ran out of cards scores 0, which beats a score below 0.
    is: >-
      with_highest(player.score for player in everyone
      if player in players or (cards_held == 0 and any(rival.cards_held > 0 for rival in players)))
events:
  cards_shown:
    given: [cards, total = combine(cards) if cards_turned > 1 else 0]
    story: "{player} turns {cards}{cards_turned||: that makes {total}}."
  battle_started:
    given: [tied]
    story: "{tied} shout “{call}”"
  laid_face_down:
    given: [cards]
    story: "{player} lays {cards|one card|_ cards} face down."
measures:
  battles:
    title: Battles
    when: battle_started
rulings:
  - A battle that ties is fought again, by those who tied in it.
  - A fighter who is short of cards lays fewer face down, and keeps back what they need to turn. One with no card leaves the battle; if a single fighter is left, they take everything without laying.
  - If no fighter has a card, the cards wait on the table for the next round’s winner. If nobody at all has cards, those last fighters tie. The last player in takes whatever is left.
  - "{mix_winnings|The cards won are shuffled, because children scoop them up in any order.|}"
origin: oiler
