format: 1
lesson: as-many-as
title:
  en: "More, fewer, as many"
  fr: "Plus, moins, autant"
  it: "Di più, di meno, tanti quanti"
text:
  en: "A first card game, in small groups. Children compare nothing, one and two without any numeral, then meet three."
  fr: "Un premier jeu de cartes, en atelier. Les enfants comparent rien, un et deux sans aucun chiffre, puis rencontrent trois."
  it: "Un primo gioco di carte, a piccoli gruppi. I bambini confrontano niente, uno e due senza cifre, poi incontrano il tre."
ages: {from: 3, to: 5}
minutes: 25
pace: 5
skills: [counting, comparing]
curriculum:
  - programme: common-core
    level: "K.CC.4"
  - programme: common-core
    level: "K.CC.6"
  - programme: france
    level: "petite section, moyenne section"
    text:
      en: "Recognising and comparing small quantities."
      fr: "Reconnaître et comparer de petites quantités."
      it: "Riconoscere e confrontare piccole quantità."
  - programme: italy
    level: "scuola dell’infanzia"
    text:
      en: "Recognising and comparing small quantities."
      fr: "Reconnaître et comparer de petites quantités."
      it: "Riconoscere e confrontare piccole quantità."
materials:
  - en: "An adult beside each group, and a few counters to put on the shapes."
    fr: "Un adulte par groupe, et quelques jetons à poser sur les formes."
    it: "Un adulto per ogni gruppo, e qualche gettone da mettere sulle forme."
  - en: "Start with the cards 0, 1 and 2. Keep the 3s in your pocket."
    fr: "Commencez avec les cartes 0, 1 et 2. Gardez les 3 dans votre poche."
    it: "Cominciate con le carte 0, 1 e 2. Tenete i 3 in tasca."
model_written: yes
steps:
  - title:
      en: "Which card has more?"
      fr: "Quelle carte en a le plus ?"
      it: "Quale carta ne ha di più?"
    activity: explain
    minutes: 3
    recipes: [bataille+face-down=0+max-value=2]
    do:
      en: "A child puts a counter on each shape. Everyone shows the two quantities on their fingers."
      fr: "Un enfant pose un jeton sur chaque forme. Tout le monde montre les deux quantités avec les doigts."
      it: "Un bambino mette un gettone su ogni forma. Tutti mostrano le due quantità con le dita."
    ask:
      en: "Which card has more? It takes both cards."
      fr: "Quelle carte en a le plus ? Elle gagne les deux cartes."
      it: "Quale carta ne ha di più? Prende tutte e due le carte."
    expect:
      - en: "“The red one, I like red.” Slide the counters side by side."
        fr: "« La rouge, j’aime le rouge. » Faites glisser les jetons côte à côte."
        it: "«Quella rossa, mi piace il rosso.» Mettete i gettoni uno accanto all’altro."
    conclude:
      en: "Two is one, and one more. Two wins."
      fr: "Deux, c’est un et encore un. Deux gagne."
      it: "Due è uno, e ancora uno. Vince il due."
    show:
      round:
        cards: "1R 2Y"
    claims:
      - round: {winners: [2]}
    worksheet:
      - ask:
          en: "Colour the card that has more."
          fr: "Colorie la carte qui en a le plus."
          it: "Colora la carta che ne ha di più."
        cards: "2B 1P"
        answer:
          en: "The card with two shapes."
          fr: "La carte à deux formes."
          it: "La carta con due forme."
  - title:
      en: "As many as"
      fr: "Autant que"
      it: "Tanti quanti"
    activity: explain
    minutes: 4
    recipes: [bataille+face-down=0+max-value=2]
    pattern: generalisation
    varies:
      en: "The colour, the shapes and where they stand."
      fr: "La couleur, les formes et leur place."
      it: "Il colore, le forme e la loro posizione."
    stays:
      en: "How many there are."
      fr: "La quantité."
      it: "Quante sono."
    do:
      en: "Move the counters from one card onto the other: none is missing, none is left. Everyone calls “battle!”, and each player turns one more card."
      fr: "Déplacez les jetons d’une carte sur l’autre : il n’en manque pas, il n’en reste pas. Tout le monde crie « bataille ! » et chacun retourne une autre carte."
      it: "Spostate i gettoni da una carta all’altra: non ne manca e non ne avanza nessuno. Tutti gridano «battaglia!» e ognuno gira un’altra carta."
    ask:
      en: "Are there more triangles, or more circles? And on the next two cards?"
      fr: "Y a-t-il plus de triangles ou plus de ronds ? Et sur les deux cartes suivantes ?"
      it: "Ci sono più triangoli o più cerchi? E sulle due carte dopo?"
    expect:
      - en: "“It’s the same!”"
        fr: "« C’est pareil ! »"
        it: "«Sono uguali!»"
      - en: "“There is nothing on that one.” That is zero."
        fr: "« Il n’y a rien sur celle-là. » C’est zéro."
        it: "«Su quella non c’è niente.» È lo zero."
    conclude:
      en: "Two triangles and two circles: as many. Then one is more than none, and takes everything."
      fr: "Deux triangles et deux ronds : il y en a autant. Ensuite un, c’est plus que rien : il ramasse tout."
      it: "Due triangoli e due cerchi: tanti quanti. Poi uno è più di niente, e prende tutto."
    show:
      round:
        cards: "2B 2R 1Y 0P"
    claims:
      - round: {winners: [1]}
    worksheet:
      - ask:
          en: "Join the cards that have as many."
          fr: "Relie les cartes qui en ont autant."
          it: "Collega le carte che ne hanno lo stesso numero."
        cards: "1B 2Y 1R 2P"
        answer:
          en: "The two cards with one shape, and the two with two."
          fr: "Les deux cartes à une forme, et les deux cartes à deux formes."
          it: "Le due carte con una forma, e le due con due forme."
  - title:
      en: "We play"
      fr: "On joue"
      it: "Si gioca"
    activity: play
    minutes: 8
    recipes: [bataille+face-down=0+max-value=2]
    tally: []
    do:
      en: "Pairs play with the cards 0, 1 and 2. Before taking the cards, a child says “I have more.”"
      fr: "Les enfants jouent par deux avec les cartes 0, 1 et 2. Avant de ramasser, on dit : « J’en ai plus. »"
      it: "I bambini giocano a coppie con le carte 0, 1 e 2. Prima di prendere le carte si dice: «Ne ho di più.»"
    ask:
      en: "Which card is never beaten?"
      fr: "Quelle carte n’est jamais battue ?"
      it: "Quale carta non perde mai?"
    expect:
      - en: "“The two!”"
        fr: "« Le deux ! »"
        it: "«Il due!»"
    conclude:
      en: "No card has more than two. A game is short: about 11 rounds."
      fr: "Aucune carte n’a plus que deux. Une partie est courte : environ 11 tours."
      it: "Nessuna carta ha più di due. Una partita è breve: circa 11 turni."
    claims:
      - median: {from: 9, to: 13}
  - title:
      en: "Here comes three"
      fr: "Voici le trois"
      it: "Arriva il tre"
    activity: explain
    minutes: 3
    recipes: [bataille+face-down=0+max-value=3]
    pattern: contrast
    varies:
      en: "The 3s join the deck."
      fr: "Les 3 entrent dans le jeu."
      it: "I 3 entrano nel mazzo."
    stays:
      en: "The card with more wins."
      fr: "La carte qui en a le plus gagne."
      it: "Vince la carta che ne ha di più."
    do:
      en: "Take a 3 out of your pocket. Try the two counters of a 2 on it: one shape stays bare."
      fr: "Sortez un 3 de votre poche. Posez dessus les deux jetons d’un 2 : une forme reste vide."
      it: "Tirate fuori un 3 dalla tasca. Metteteci sopra i due gettoni di un 2: una forma resta scoperta."
    ask:
      en: "Does the two still win?"
      fr: "Est-ce que le deux gagne encore ?"
      it: "Il due vince ancora?"
    expect:
      - en: "“Yes, two always wins.” Look at the bare shape together."
        fr: "« Oui, le deux gagne toujours. » Regardez ensemble la forme restée vide."
        it: "«Sì, il due vince sempre.» Guardate insieme la forma rimasta scoperta."
    conclude:
      en: "Three is two, and one more. Two is more than one, but fewer than three."
      fr: "Trois, c’est deux et encore un. Deux, c’est plus que un, mais moins que trois."
      it: "Tre è due, e ancora uno. Due è più di uno, ma meno di tre."
    show:
      round:
        cards: "2Y 3P"
    claims:
      - round: {winners: [2]}
  - title:
      en: "We play with the threes"
      fr: "On joue avec les trois"
      it: "Si gioca con i tre"
    activity: practise
    minutes: 7
    recipes: [bataille+face-down=0+max-value=3]
    do:
      en: "Add the 3s, and play until the time is up. To end, each child lays out four cards from none to three."
      fr: "Ajoutez les 3 et jouez jusqu’à la fin du temps. Pour finir, chaque enfant range quatre cartes, de rien jusqu’à trois."
      it: "Aggiungete i 3 e giocate finché c’è tempo. Alla fine ogni bambino mette in fila quattro carte, da niente fino a tre."
    ask:
      en: "Which card is never beaten now?"
      fr: "Quelle carte n’est jamais battue, maintenant ?"
      it: "Quale carta non perde mai, adesso?"
    expect:
      - en: "“The three. Is there a four?”"
        fr: "« Le trois. Il y a un quatre ? »"
        it: "«Il tre. C’è anche il quattro?»"
    conclude:
      en: "Each card has one more than the one before. Games are longer now, so it is fine not to finish."
      fr: "Chaque carte en a un de plus que la précédente. Les parties sont plus longues : ce n’est pas grave de ne pas finir."
      it: "Ogni carta ne ha uno in più della precedente. Ora le partite sono più lunghe: va bene anche non finire."
    claims:
      - higher: {than: bataille+face-down=0+max-value=2}
