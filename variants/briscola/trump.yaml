format: 1
variant: trump
for: [briscola]
needs: [named-trump]
title: Trump
text: A card is turned up, and its colour beats the others.
age: 6
skills: [comparing, strategy]
zones:
  turned_up:
    seen_by: everyone
    title: the card under the stock
replace:
  cards_needed: cards_needed + spare_cards + 1
add:
  find_trump:
    text: Put the next card face up under the stock, to be drawn last. Its colour is the trump.
    when: game_started
    priority: 1000
    do:
      - move: top(stock) to turned_up
      - announce: card_turned_up(top(turned_up))
      - name_trump: top(turned_up).colour
  draw_turned_card:
    when: stock_empty
    quiet: yes
    do: [move: turned_up to stock]
events:
  card_turned_up:
    given: [card]
    story: We turn up {card}, and put it under the stock.
