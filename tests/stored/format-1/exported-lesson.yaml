format: 1
lesson: lucky-lesson
title:
  en: "A lucky card"
  fr: "Une carte porte-bonheur"
  it: "Una carta fortunata"
ages: {from: 6, to: 8}
minutes: 20
skills: [data]
steps:
  - title: "Play both ways"
    activity: play
    minutes: 15
    recipes: [dernier, "dernier+my:lucky-card"]
    pattern: contrast
    show:
      comparison: {}
    claims:
      - distinct: {}
  - title: "Score a pile"
    activity: practise
    minutes: 5
    recipes: ["my:stepping-stones"]
    show:
      pile:
        cards: "2G 3W"
    claims:
      - pile: {score: 5/2}
carries:
  lucky-card:
    - "format: 1"
    - "variant: lucky-card"
    - "title: Lucky card"
    - "text: The {value} goes on anything, and whoever lays it draws a card and goes again."
    - "uses: [may_play, card_played, draw, next_player]"
    - "value: {default: 7, from: 0, to: 10}"
    - "allow:"
    - "  may_play: card.value == value"
    - "add:"
    - "  luck:"
    - "    when: card_played"
    - "    if: card.value == value"
    - "    do:"
    - "      - draw: 1"
    - "      - set: next_player = player"
  pebbles:
    - "format: 1"
    - "deck: pebbles"
    - "title: {en: Pebbles, fr: Cailloux, it: Sassolini}"
    - "card_name: \"the {suit} {rank}\""
    - "ranks:"
    - "  \"1\": {value: 1}"
    - "  \"2\": {value: 2}"
    - "  \"3\": {value: 3}"
    - "suits:"
    - "  G: {colour: grey, name: grey}"
    - "  W: {colour: white, name: white}"
  handfuls:
    - "format: 1"
    - "family: handfuls"
    - "extends: [hands, turns, taking]"
    - "settings:"
    - "  hand_size: {default: 3, from: 1, to: 3, title: Cards dealt}"
    - "rules:"
    - "  setup:"
    - "    text: Each player in turn draws {hand_size|one card|_ cards}."
    - "    do:"
    - "      - draw: {who: players, count: hand_size}"
    - "  game_over:"
    - "    text: The game ends when the hands are empty."
    - "    is: not any(player.hand for player in players)"
  stepping-stones:
    - "format: 1"
    - "game: stepping-stones"
    - "title: Stepping stones"
    - "extends: [handfuls]"
    - "deck: pebbles"
    - "players: [2]"
    - "age: 6"
    - "skills: [comparing]"
    - "zones:"
    - "  table: {seen_by: everyone, title: the table}"
    - "rules:"
    - "  turn:"
    - "    text: Lay a card. If it is higher than the one on top, take the table."
    - "    do:"
    - "      - choose:"
    - "          card: hand"
    - "          where: may_play(card)"
    - "          then:"
    - "            - let: climbs = count(table) > 0 and card.value > top(table).value"
    - "            - move: card to table"
    - "            - announce: card_played"
    - "            - if: climbs"
    - "              then:"
    - "                - move: table to taken"
    - "                - announce: climbed"
    - "  points:"
    - "    text: A card is worth half of its number."
    - "    is: card.value / 2"
    - "events:"
    - "  climbed: {story: \"{player} takes the table.\"}"
    - "measures:"
    - "  climbs: {title: Climbs, when: climbed}"
