format: 1
lesson: colour-or-number
title:
  en: "Same colour, same number"
  fr: "Même couleur, même nombre"
  it: "Stesso colore, stesso numero"
text:
  en: "Children match cards by colour, then by number too, and see that two ways to match mean fewer cards to draw."
  fr: "Les enfants associent les cartes par la couleur, puis aussi par le nombre, et voient qu’avec deux façons de poser on pioche moins."
  it: "I bambini abbinano le carte per colore, poi anche per numero, e vedono che con due modi di giocare si pesca meno."
ages: {from: 4, to: 6}
minutes: 30
pace: 8
skills: [matching, counting, data]
curriculum:
  - programme: common-core
    level: "K.CC.4"
  - programme: common-core
    level: "K.CC.5"
  - programme: common-core
    level: "K.CC.6"
  - programme: france
    level: "moyenne section, grande section"
    text:
      en: "Sorting by one property, then by two; equal quantities."
      fr: "Trier selon un critère, puis deux ; quantités égales."
      it: "Classificare secondo una proprietà, poi due; quantità uguali."
  - programme: italy
    level: "scuola dell’infanzia"
    text:
      en: "Sorting by one property, then by two; equal quantities."
      fr: "Trier selon un critère, puis deux ; quantités égales."
      it: "Classificare secondo una proprietà, poi due; quantità uguali."
materials:
  - en: "Cubes that stack, in two colours: about fifteen of each for every table."
    fr: "Des cubes emboîtables de deux couleurs : une quinzaine de chaque par table."
    it: "Cubetti a incastro di due colori: una quindicina di ciascuno per tavolo."
  - en: "Small hands may keep their cards face up on the table."
    fr: "Les petites mains peuvent garder leurs cartes visibles sur la table."
    it: "Le mani piccole possono tenere le carte scoperte sul tavolo."
model_written: yes
steps:
  - title:
      en: "The same colour"
      fr: "La même couleur"
      it: "Lo stesso colore"
    activity: explain
    minutes: 5
    recipes: [dernier+hand-size=4+max-value=5+colour-only]
    do:
      en: "Play a few turns with three children. Lay a card of the same colour, or else draw one. A zero goes on anything, and lets you lay another card."
      fr: "Jouez quelques tours avec trois enfants. On pose une carte de la même couleur, sinon on pioche. Un zéro va sur tout et permet de poser une autre carte."
      it: "Giocate qualche turno con tre bambini. Si mette una carta dello stesso colore, altrimenti si pesca. Lo zero va su tutto e fa mettere un’altra carta."
    ask:
      en: "There is a red 3 on the pile. Which cards may go on it?"
      fr: "Il y a un 3 rouge sur le tas. Quelles cartes peut-on poser dessus ?"
      it: "Sul mucchio c’è un 3 rosso. Quali carte ci possono andare sopra?"
    expect:
      - en: "“All the red ones, the ones with circles.”"
        fr: "« Toutes les rouges, celles qui ont des ronds. »"
        it: "«Tutte le rosse, quelle con i cerchi.»"
    conclude:
      en: "For now we look only at the colour."
      fr: "Pour l’instant, on ne regarde que la couleur."
      it: "Per ora guardiamo solo il colore."
    show:
      rules: {}
  - title:
      en: "A cube for each card drawn"
      fr: "Un cube par carte piochée"
      it: "Un cubetto per ogni carta pescata"
    activity: play
    minutes: 8
    recipes: [dernier+hand-size=4+max-value=5+colour-only]
    tally: []
    do:
      en: "Tables of four play one game. For each card drawn, they add a cube to the table’s tower. Keep the towers."
      fr: "Les tables de quatre font une partie. À chaque carte piochée, on ajoute un cube à la tour de la table. Gardez les tours."
      it: "I tavoli da quattro fanno una partita. Per ogni carta pescata si aggiunge un cubetto alla torre del tavolo. Conservate le torri."
    ask:
      en: "When did you have to draw?"
      fr: "Quand as-tu dû piocher ?"
      it: "Quando hai dovuto pescare?"
    expect:
      - en: "“It was always blue, and I had no blue.”"
        fr: "« C’était toujours bleu, et je n’avais pas de bleu. »"
        it: "«Era sempre blu, e io non avevo il blu.»"
    conclude:
      en: "Only a zero changes the colour, so we can stay stuck. A table draws about 4 cards, on average."
      fr: "Seul un zéro change la couleur : on peut rester bloqué. Une table pioche environ 4 cartes, en moyenne."
      it: "Solo uno zero cambia il colore, quindi si può restare bloccati. Un tavolo pesca in media circa 4 carte."
    claims:
      - mean: {measure: cards-drawn, from: 3.5, to: 4.5}
  - title:
      en: "Or the same number"
      fr: "Ou le même nombre"
      it: "Oppure lo stesso numero"
    activity: predict
    minutes: 5
    recipes: [dernier+hand-size=4+max-value=5+colour-only, dernier+hand-size=4+max-value=5]
    names:
      - {en: "Colour only", fr: "La couleur seulement", it: "Solo il colore"}
      - {en: "Colour or number", fr: "Couleur ou nombre", it: "Colore o numero"}
    pattern: contrast
    varies:
      en: "A card with as many shapes may be laid too."
      fr: "On peut aussi poser une carte qui a autant de formes."
      it: "Si può mettere anche una carta con lo stesso numero di forme."
    stays:
      en: "The cards, and matching by colour."
      fr: "Les cartes, et la règle de la couleur."
      it: "Le carte, e la regola del colore."
    do:
      en: "Hold a blue 3 beside the red 3, and count both. Children predict with their arms: a taller tower, or a shorter one?"
      fr: "Tenez un 3 bleu à côté du 3 rouge et comptez les deux. Les enfants prédisent avec les bras : une tour plus haute, ou plus basse ?"
      it: "Tenete un 3 blu accanto al 3 rosso e contateli. I bambini prevedono con le braccia: una torre più alta o più bassa?"
    ask:
      en: "These two cards are not the same colour. What is the same?"
      fr: "Ces deux cartes n’ont pas la même couleur. Qu’est-ce qui est pareil ?"
      it: "Queste due carte non hanno lo stesso colore. Che cosa è uguale?"
    expect:
      - en: "“Nothing, those are triangles.”"
        fr: "« Rien, ça c’est des triangles. »"
        it: "«Niente, quelli sono triangoli.»"
      - en: "“Three and three!”"
        fr: "« Trois et trois ! »"
        it: "«Tre e tre!»"
    conclude:
      en: "Now there are two ways to lay a card: the same colour, or the same number. One is enough."
      fr: "Il y a maintenant deux façons de poser : la même couleur ou le même nombre. Une seule suffit."
      it: "Ora ci sono due modi di giocare una carta: stesso colore o stesso numero. Ne basta uno."
    show:
      rules: {}
    worksheet:
      - ask:
          en: "The first card is on the pile. Circle the cards that may go on it."
          fr: "La première carte est sur le tas. Entoure celles qu’on peut poser dessus."
          it: "La prima carta è sul mucchio. Cerchia quelle che ci possono andare sopra."
        cards: "3R 5R 2Y 3B 4P"
        answer:
          en: "The red 5, for its colour, and the blue 3, for its number."
          fr: "Le 5 rouge, pour sa couleur, et le 3 bleu, pour son nombre."
          it: "Il 5 rosso, per il colore, e il 3 blu, per il numero."
  - title:
      en: "A second tower"
      fr: "Une deuxième tour"
      it: "Una seconda torre"
    activity: play
    minutes: 7
    recipes: [dernier+hand-size=4+max-value=5]
    tally: []
    do:
      en: "Play again, and build a tower with the other cubes. Whoever lays a card says “same colour” or “same number”."
      fr: "On rejoue, et on construit une tour avec les autres cubes. Celui qui pose dit « même couleur » ou « même nombre »."
      it: "Si gioca di nuovo e si costruisce una torre con gli altri cubetti. Chi mette una carta dice «stesso colore» o «stesso numero»."
    ask:
      en: "Why may you lay that card?"
      fr: "Pourquoi as-tu le droit de poser cette carte ?"
      it: "Perché puoi mettere quella carta?"
    expect:
      - en: "“It has four too, and now it’s yellow!”"
        fr: "« Elle en a quatre aussi, et maintenant c’est jaune ! »"
        it: "«Ne ha quattro anche lei, e adesso è giallo!»"
    conclude:
      en: "Matching the number changes the colour. A table draws only 1 or 2 cards, on average."
      fr: "Poser le même nombre change la couleur. Une table ne pioche qu’une ou deux cartes, en moyenne."
      it: "Con lo stesso numero si cambia colore. Un tavolo pesca in media solo una o due carte."
    claims:
      - mean: {measure: cards-drawn, from: 1, to: 2}
  - title:
      en: "Two tall towers"
      fr: "Deux grandes tours"
      it: "Due grandi torri"
    activity: discuss
    minutes: 5
    recipes: [dernier+hand-size=4+max-value=5+colour-only, dernier+hand-size=4+max-value=5]
    names:
      - {en: "Colour only", fr: "La couleur seulement", it: "Solo il colore"}
      - {en: "Colour or number", fr: "Couleur ou nombre", it: "Colore o numero"}
    pattern: contrast
    varies:
      en: "One way to match, or two."
      fr: "Une façon de poser, ou deux."
      it: "Un modo di abbinare, oppure due."
    stays:
      en: "The cards and the players."
      fr: "Les cartes et les joueurs."
      it: "Le carte e i giocatori."
    do:
      en: "Join all the first towers into one, and all the second towers into another. Lay them side by side, then look at the robots’ towers."
      fr: "Assemblez toutes les premières tours en une seule, et toutes les deuxièmes en une autre. Couchez-les côte à côte, puis regardez celles des robots."
      it: "Unite tutte le prime torri in una sola, e tutte le seconde in un’altra. Stendetele una accanto all’altra, poi guardate quelle dei robot."
    ask:
      en: "With which rule did we draw more? Why?"
      fr: "Avec quelle règle a-t-on le plus pioché ? Pourquoi ?"
      it: "Con quale regola abbiamo pescato di più? Perché?"
    expect:
      - en: "“At our table it was the other way round.” That happens: it is why we put all the towers together."
        fr: "« À notre table, c’était le contraire. » Cela arrive : c’est pour cela qu’on réunit toutes les tours."
        it: "«Al nostro tavolo è successo il contrario.» Capita: per questo uniamo tutte le torri."
    conclude:
      en: "With “or”, more cards may be laid, so we usually draw fewer."
      fr: "Avec « ou », on peut poser plus de cartes, donc on pioche moins, en général."
      it: "Con «oppure» si possono giocare più carte, quindi di solito si pesca meno."
    show:
      comparison: {measures: [cards-drawn]}
    claims:
      - lower: {measure: cards-drawn}
