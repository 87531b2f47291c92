format: 1
variant: trump
for: [briscola]
needs: [named-trump]
title: {en: Trump, fr: L’atout, it: La briscola}
text:
  en: A card is turned up, and its colour beats the others.
  fr: On retourne une carte, et sa couleur bat les autres.
  it: Si scopre una carta, e il suo colore batte gli altri.
age: 6
skills: [comparing, strategy]
zones:
  turned_up:
    seen_by: everyone
    title: {en: the card under the stock, fr: la carte sous la pioche, it: la carta sotto il mazzo}
replace:
  cards_needed: cards_needed + spare_cards + 1
add:
  find_trump:
    text:
      en: Put the next card face up under the stock, to be drawn last. Its colour is the trump.
      fr: On glisse la carte suivante, face visible, sous la pioche ; elle sera piochée en dernier. Sa couleur est l’atout.
      it: La carta seguente si mette scoperta sotto il mazzo, e si pescherà per ultima. Il suo colore è la briscola.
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
    story:
      en: "We turn up {card}, and put it under the stock."
      fr: "On retourne {card}, qui va sous la pioche."
      it: "Si scopre {card}, che va sotto il mazzo."
