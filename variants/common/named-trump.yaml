# Groundwork for every way of finding a trump colour: call `name_trump` or `choose_trump`.
format: 1
variant: named-trump
hidden: yes
for: [tricks]
variables:
  trump_colour:
    holds: word
    title: {en: Trump, fr: Atout, it: Briscola}
replace:
  has_trump: yes
  trump:
    text:
      en: "The cards of the trump colour beat all the others: the {rank|{highest_wins|highest|lowest}|strongest} trump played takes the trick."
      fr: "Les cartes de la couleur d’atout battent toutes les autres : le plus {rank|{highest_wins|grand|petit}|fort} atout joué remporte le pli."
      it: "Le carte del colore di briscola battono tutte le altre: vince la presa la briscola più {rank|{highest_wins|alta|bassa}|forte} giocata."
    is: trump_colour
add:
  name_trump:
    given: [colour]
    do:
      - set: trump_colour = colour
      - announce: trump_named
  choose_trump:
    do:
      - choose:
          colour: colours
          ask: {en: "Which colour is the trump?", fr: "Quelle couleur choisis-tu comme atout ?", it: "Quale colore scegli come briscola?"}
      - announce: trump_chosen
      - name_trump: colour
events:
  trump_chosen:
    story: {en: "{player} chooses the trump.", fr: "{player} choisit l’atout.", it: "{player} sceglie la briscola."}
  trump_named:
    given: [colour]
    story: {en: "The trump is {colour}.", fr: "L’atout est le {colour}.", it: "La briscola è il {colour}."}
strategies:
  casual:
    choose_trump:
      colour: sum(100 + height(card) for card in in_colour(hand, colour))
measures:
  trumped_tricks:
    title: {en: Tricks won by trumping, fr: Plis coupés, it: Prese tagliate}
    when: round_won
    if: led != trump and in_colour(cards, trump)
