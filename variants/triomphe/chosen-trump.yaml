format: 1
variant: chosen-trump
for: [triomphe]
title: {en: Chosen trump, fr: L’atout choisi, it: La briscola scelta}
text:
  en: After the deal, whoever holds the yellow 1 shows it and chooses the trump colour.
  fr: Après la distribution, celui qui a le 1 jaune le montre et choisit la couleur d’atout.
  it: Dopo la distribuzione, chi ha l’1 giallo lo mostra e sceglie il colore di briscola.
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
  - en: If smaller hands leave nobody with the yellow 1, the trump is drawn at random.
    fr: Si, avec des mains plus petites, personne n’a le 1 jaune, l’atout est tiré au sort.
    it: Se con meno carte in mano nessuno ha l’1 giallo, la briscola si estrae a sorte.
