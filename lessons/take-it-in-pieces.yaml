format: 1
lesson: take-it-in-pieces
title:
  en: "Five, in pieces"
  fr: "Cinq, en morceaux"
  it: "Il cinque, a pezzi"
text:
  en: "In Scopa a card takes its equal, then any cards that add up to it. Pupils break numbers apart, and find that more ways to take make fewer takes."
  fr: "À la Scopa, une carte prend son égale, puis toutes celles dont elle est la somme. Les élèves décomposent les nombres et découvrent qu’avec plus de façons de prendre, on fait moins de prises."
  it: "A Scopa una carta prende la sua uguale, poi le carte di cui è la somma. Gli alunni scompongono i numeri e scoprono che con più modi di prendere si fanno meno prese."
ages: {from: 6, to: 8}
minutes: 40
pace: 7
skills: [addition, matching, counting]
curriculum:
  - programme: common-core
    level: "1.OA.6"
  - programme: common-core
    level: "2.OA.2"
  - programme: common-core
    level: "MP.7"
  - programme: france
    level: "CP, CE1"
    text:
      en: "Breaking a number into parts."
      fr: "Décomposer un nombre."
      it: "Scomporre un numero."
  - programme: italy
    level: "classe prima, classe seconda"
    text:
      en: "Breaking a number into parts."
      fr: "Décomposer un nombre."
      it: "Scomporre un numero."
materials:
  - en: "A tally sheet and a pencil for each table."
    fr: "Une feuille de relevé et un crayon par table."
    it: "Un foglio di conteggio e una matita per ogni tavolo."
model_written: yes
steps:
  - title:
      en: "A card takes its equal"
      fr: "Une carte prend son égale"
      it: "Una carta prende la sua uguale"
    activity: play
    minutes: 11
    recipes: [scopa+max-value=5]
    do:
      en: "Show two turns, then pairs play with the cards 0 to 5. They draw a stroke for each take, and count their cards at the end."
      fr: "Montrez deux coups, puis les binômes jouent avec les cartes de 0 à 5. Ils tracent un trait par prise et comptent leurs cartes à la fin."
      it: "Mostrate due mosse, poi le coppie giocano con le carte da 0 a 5. Tracciano una tacca per ogni presa e alla fine contano le carte."
    ask:
      en: "How many cards do you get with each take?"
      fr: "Combien de cartes gagnes-tu à chaque prise ?"
      it: "Quante carte guadagni con ogni presa?"
    expect:
      - en: "“Two: mine and the one on the table.”"
        fr: "« Deux : la mienne et celle de la table. »"
        it: "«Due: la mia e quella sul tavolo.»"
    conclude:
      en: "The 24 cards leave two by two, so a game has about 12 takes."
      fr: "Les 24 cartes partent deux par deux : une partie compte donc environ 12 prises."
      it: "Le 24 carte se ne vanno a due a due, quindi una partita ha circa 12 prese."
    show:
      rules: {}
    claims:
      - always: {measure: total-score, is: [24]}
      - always: {measure: biggest-take, is: [1]}
      - mean: {measure: takes, from: 11.5, to: 12.1}
  - title:
      en: "Or its pieces"
      fr: "Ou ses morceaux"
      it: "Oppure i suoi pezzi"
    activity: explain
    minutes: 9
    recipes: [scopa+max-value=5, scopa+max-value=5+sums]
    names:
      - {en: "Equal cards", fr: "Cartes égales", it: "Carte uguali"}
      - {en: "Sums", fr: "Sommes", it: "Somme"}
    pattern: contrast
    varies:
      en: "A card may also take several that add up to it."
      fr: "Une carte peut aussi en prendre plusieurs dont elle est la somme."
      it: "Una carta può anche prenderne più di una, se ne è la somma."
    stays:
      en: "Whoever has the most cards wins."
      fr: "Celui qui a le plus de cartes gagne."
      it: "Vince chi ha più carte."
    do:
      en: "Put a 0, a 1, a 2, a 3 and a 4 on the board, and hold up a 5. Write each take as a sum. Then vote: will there be more takes, or fewer?"
      fr: "Affichez un 0, un 1, un 2, un 3 et un 4, et montrez un 5. Écrivez chaque prise sous forme de somme. Puis votez : y aura-t-il plus de prises, ou moins ?"
      it: "Mettete alla lavagna uno 0, un 1, un 2, un 3 e un 4, e mostrate un 5. Scrivete ogni presa come somma. Poi votate: ci saranno più prese o meno?"
    ask:
      en: "What can my 5 take? Which take is the best?"
      fr: "Que peut prendre mon 5 ? Quelle est la meilleure prise ?"
      it: "Che cosa può prendere il mio 5? Qual è la presa migliore?"
    expect:
      - en: "“4 and 1, or 2 and 3.”"
        fr: "« 4 et 1, ou 2 et 3. »"
        it: "«4 e 1, oppure 2 e 3.»"
      - en: "“Take the 0 too: it’s still 5, and one more card!”"
        fr: "« Prends aussi le 0 : ça fait toujours 5, et une carte de plus ! »"
        it: "«Prendi anche lo 0: fa sempre 5, ed è una carta in più!»"
    conclude:
      en: "5 = 4 + 1 = 3 + 2 = 3 + 2 + 0. A number breaks apart in several ways, and adding 0 changes nothing."
      fr: "5 = 4 + 1 = 3 + 2 = 3 + 2 + 0. Un nombre se décompose de plusieurs façons, et ajouter 0 ne change rien."
      it: "5 = 4 + 1 = 3 + 2 = 3 + 2 + 0. Un numero si scompone in più modi, e aggiungere 0 non cambia nulla."
    show:
      rules: {}
    worksheet:
      - ask:
          en: "You play a 5. Circle as many of these cards as you can take."
          fr: "Tu joues un 5. Entoure le plus de cartes possible que tu peux prendre."
          it: "Giochi un 5. Cerchia il maggior numero di carte che puoi prendere."
        cards: "2B 4Y 1P 2R 0Y 3B"
        answer:
          en: "Four cards: 2 + 2 + 1 + 0."
          fr: "Quatre cartes : 2 + 2 + 1 + 0."
          it: "Quattro carte: 2 + 2 + 1 + 0."
      - ask:
          en: "Write three ways to make 4 with two cards."
          fr: "Écris trois façons de faire 4 avec deux cartes."
          it: "Scrivi tre modi di fare 4 con due carte."
        answer:
          en: "4 + 0, 3 + 1, 2 + 2."
          fr: "4 + 0, 3 + 1, 2 + 2."
          it: "4 + 0, 3 + 1, 2 + 2."
  - title:
      en: "We take in pieces"
      fr: "On prend en morceaux"
      it: "Si prende a pezzi"
    activity: play
    minutes: 13
    recipes: [scopa+max-value=5+sums]
    tally: [takes, biggest-take]
    do:
      en: "Pairs play again and tally the takes. Each take is said aloud, and checked by the other player. They write down their biggest as a sum."
      fr: "Les binômes rejouent et comptent les prises. Chaque prise est dite à voix haute et vérifiée par l’autre. Ils écrivent la plus grosse sous forme de somme."
      it: "Le coppie giocano di nuovo e contano le prese. Ogni presa si dice ad alta voce e l’altro la controlla. Scrivono la più grande come somma."
    ask:
      en: "Which cards are the most useful to hold now?"
      fr: "Quelles cartes sont les plus utiles en main, maintenant ?"
      it: "Quali carte è più utile avere in mano, adesso?"
    expect:
      - en: "“The big ones: they break into more pieces.”"
        fr: "« Les grandes : elles se cassent en plus de morceaux. »"
        it: "«Quelle grandi: si spezzano in più pezzi.»"
    conclude:
      en: "The best take of a game usually gathers 2 or 3 cards from the table."
      fr: "La meilleure prise d’une partie ramasse en général 2 ou 3 cartes sur la table."
      it: "La presa migliore di una partita di solito raccoglie 2 o 3 carte dal tavolo."
    show:
      results: {measures: [takes]}
    claims:
      - share: {measure: biggest-take, is: [2, 3], from: 0.8, to: 1}
  - title:
      en: "More ways, fewer takes"
      fr: "Plus de façons, moins de prises"
      it: "Più modi, meno prese"
    activity: discuss
    minutes: 7
    recipes: [scopa+max-value=5, scopa+max-value=5+sums]
    names:
      - {en: "Equal cards", fr: "Cartes égales", it: "Carte uguali"}
      - {en: "Sums", fr: "Sommes", it: "Somme"}
    pattern: contrast
    varies:
      en: "The size of a take."
      fr: "La taille des prises."
      it: "La grandezza delle prese."
    stays:
      en: "The 24 cards to share."
      fr: "Les 24 cartes à se partager."
      it: "Le 24 carte da dividersi."
    do:
      en: "Compare the two tallies, and go back to the vote. Lay out the 24 cards in twos, then in threes."
      fr: "Comparez les deux comptages et revenez au vote. Étalez les 24 cartes par deux, puis par trois."
      it: "Confrontate i due conteggi e tornate al voto. Disponete le 24 carte a due a due, poi a tre a tre."
    ask:
      en: "It is easier to take. So why are there fewer takes?"
      fr: "C’est plus facile de prendre. Alors pourquoi y a-t-il moins de prises ?"
      it: "Prendere è più facile. Allora perché ci sono meno prese?"
    expect:
      - en: "“We take more at once, so there are none left.”"
        fr: "« On en prend plus d’un coup, alors il n’en reste plus. »"
        it: "«Ne prendiamo di più in una volta, e così finiscono.»"
    conclude:
      en: "The same 24 cards go in bigger groups, so there are fewer groups: about 9 takes instead of 12."
      fr: "Les mêmes 24 cartes partent en plus gros paquets, donc il y a moins de paquets : environ 9 prises au lieu de 12."
      it: "Le stesse 24 carte vanno in gruppi più grandi, quindi i gruppi sono meno: circa 9 prese invece di 12."
    show:
      comparison: {measures: [takes]}
    claims:
      - lower: {measure: takes}
      - mean: {measure: takes, from: 8.5, to: 9.5}
      - always: {measure: total-score, is: [24]}
