format: 1
variant: chosen-trump
for: [triomphe]
title: Chosen trump
text: After the deal, whoever holds the yellow 1 shows it and chooses the trump colour.
age: 8
skills: [counting, strategy]
replace:
  find_trump:
    do:
      - for_each:
          player: players
          where: 1Y in hand
          do: [show_card: 1Y, choose_trump, stop: find_trump]
      - draw_trump
rulings:
  - If smaller hands leave nobody with the yellow 1, the trump is drawn at random.
