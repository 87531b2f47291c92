format: 1
lesson: two-rules-at-once
title:
  en: "Two rules at once"
  fr: "Deux règles à la fois"
  it: "Due regole insieme"
text:
  en: "Sums make Bataille shorter, and so do more cards face down. The class fills in a two-by-two grid, and finds that the two savings do not add up."
  fr: "Les sommes raccourcissent la Bataille, les cartes cachées aussi. La classe remplit un tableau à quatre cases et découvre que les deux gains ne s’additionnent pas."
  it: "Le somme accorciano la Battaglia, e anche le carte coperte. La classe riempie una tabella a quattro caselle e scopre che i due risparmi non si sommano."
ages: {from: 7, to: 10}
minutes: 45
pace: 5
skills: [addition, subtraction, data]
curriculum:
  - programme: common-core
    level: "2.OA.2"
  - programme: common-core
    level: "2.MD.10"
  - programme: common-core
    level: "MP.3"
  - programme: common-core
    level: "MP.7"
  - programme: france
    level: "CE2, CM1"
    text:
      en: "Reading a two-way table; mental sums."
      fr: "Lire un tableau à double entrée ; calculer mentalement des sommes."
      it: "Leggere una tabella a doppia entrata; somme a mente."
  - programme: italy
    level: "classe terza, classe quarta"
    text:
      en: "Reading a two-way table; mental sums."
      fr: "Lire un tableau à double entrée ; calculer mentalement des sommes."
      it: "Leggere una tabella a doppia entrata; somme a mente."
materials:
  - en: "A tally sheet and a pencil for each table."
    fr: "Une feuille de relevé et un crayon par table."
    it: "Un foglio di conteggio e una matita per ogni tavolo."
  - en: "A grid on the board: one card or sums across, 1 or 4 face down downwards."
    fr: "Un tableau à quatre cases : en colonnes, une carte ou les sommes ; en lignes, 1 ou 4 cartes cachées."
    it: "Una tabella alla lavagna: in colonna una carta o le somme, in riga 1 o 4 carte coperte."
model_written: yes
steps:
  - title:
      en: "First rule: sums"
      fr: "Première règle : les sommes"
      it: "Prima regola: le somme"
    activity: explain
    minutes: 6
    recipes: [bataille+max-value=5+face-down=1, bataille+max-value=5+face-down=1+sums]
    pattern: contrast
    varies:
      en: "Turn one card, or turn two and add them."
      fr: "Retourner une carte, ou en retourner deux et les additionner."
      it: "Girare una carta, oppure girarne due e sommarle."
    stays:
      en: "The cards 0 to 5, and one face down in a battle."
      fr: "Les cartes de 0 à 5, et une carte cachée par bataille."
      it: "Le carte da 0 a 5, e una carta coperta in battaglia."
    do:
      en: "Play the same deal under both rules."
      fr: "Jouez la même distribution avec les deux règles."
      it: "Giocate la stessa distribuzione con le due regole."
    ask:
      en: "Does the player with the biggest card always win?"
      fr: "Celui qui a la plus grande carte gagne-t-il toujours ?"
      it: "Chi ha la carta più grande vince sempre?"
    expect:
      - en: "“No: 3 and 4 make 7, more than 5 and 0.”"
        fr: "« Non : 3 et 4 font 7, c’est plus que 5 et 0. »"
        it: "«No: 3 e 4 fanno 7, più di 5 e 0.»"
    conclude:
      en: "With sums, both cards count, and twice as many change hands in a round."
      fr: "Avec les sommes, les deux cartes comptent, et deux fois plus de cartes changent de main à chaque tour."
      it: "Con le somme contano tutte e due le carte, e a ogni turno ne passa di mano il doppio."
    show:
      round:
        cards: "5B 3R 0Y 4P"
    claims:
      - round: {winners: [1], recipe: bataille+max-value=5+face-down=1}
      - round: {winners: [2]}
  - title:
      en: "Second rule: four face down"
      fr: "Deuxième règle : quatre cartes cachées"
      it: "Seconda regola: quattro carte coperte"
    activity: observe
    minutes: 7
    recipes: [bataille+max-value=5+face-down=1, bataille+max-value=5+face-down=1+sums, bataille+max-value=5+face-down=4]
    names:
      - {en: "Neither rule", fr: "Aucune des deux règles", it: "Nessuna delle due regole"}
      - {en: "Sums", fr: "Sommes", it: "Somme"}
      - {en: "4 face down", fr: "4 cartes cachées", it: "4 carte coperte"}
    pattern: separation
    varies:
      en: "One rule at a time: sums, or four cards face down."
      fr: "Une règle à la fois : les sommes, ou quatre cartes cachées."
      it: "Una regola alla volta: le somme, oppure quattro carte coperte."
    stays:
      en: "The game that we start from."
      fr: "Le jeu de départ."
      it: "Il gioco di partenza."
    do:
      en: "Act out a battle with four cards face down. Read each rule’s usual game from the robots, and fill in three boxes of the grid."
      fr: "Mimez une bataille à quatre cartes cachées. Lisez chez les robots la partie habituelle de chaque règle et remplissez trois cases du tableau."
      it: "Mimate una battaglia con quattro carte coperte. Leggete dai robot la partita tipica di ogni regola e riempite tre caselle della tabella."
    ask:
      en: "How many rounds does each rule save?"
      fr: "Combien de tours chaque règle fait-elle gagner ?"
      it: "Quanti turni fa risparmiare ogni regola?"
    expect:
      - en: "“About thirty each.”"
        fr: "« Une trentaine chacune. »"
        it: "«Una trentina ciascuna.»"
    conclude:
      en: "The usual game has about 46 rounds. It falls to about 16 with sums, and to about 19 with four face down."
      fr: "La partie habituelle dure environ 46 tours. Elle tombe à 16 environ avec les sommes, et à 19 environ avec quatre cartes cachées."
      it: "La partita tipica dura circa 46 turni. Scende a circa 16 con le somme, e a circa 19 con quattro carte coperte."
    show:
      comparison: {}
    claims:
      - median: {from: 42, to: 50, recipe: bataille+max-value=5+face-down=1}
      - median: {from: 14, to: 18, recipe: bataille+max-value=5+face-down=1+sums}
      - median: {from: 17, to: 21}
  - title:
      en: "The empty box"
      fr: "La case vide"
      it: "La casella vuota"
    activity: predict
    minutes: 6
    recipes: [bataille+max-value=5+face-down=4+sums]
    pattern: fusion
    varies:
      en: "Both rules together."
      fr: "Les deux règles ensemble."
      it: "Le due regole insieme."
    stays:
      en: "The deck."
      fr: "Le jeu de cartes."
      it: "Il mazzo."
    do:
      en: "Pairs agree on a number for the last box, and say how they found it."
      fr: "Chaque binôme choisit un nombre pour la dernière case et dit comment il l’a trouvé."
      it: "Ogni coppia sceglie un numero per l’ultima casella e dice come l’ha trovato."
    ask:
      en: "With both rules, how many rounds will a game last?"
      fr: "Avec les deux règles, combien de tours durera une partie ?"
      it: "Con tutte e due le regole, quanti turni durerà una partita?"
    expect:
      - en: "“Take away thirty, then thirty again… but there aren’t enough!”"
        fr: "« On enlève trente, puis encore trente… mais il n’y en a pas assez ! »"
        it: "«Tolgo trenta, poi ancora trenta… ma non bastano!»"
      - en: "“Half of a half.”"
        fr: "« La moitié de la moitié. »"
        it: "«La metà della metà.»"
    conclude:
      en: "Adding the two savings would leave less than no rounds. So that cannot be how it works."
      fr: "En additionnant les deux gains, il resterait moins de zéro tour. Cela ne peut donc pas marcher ainsi."
      it: "Sommando i due risparmi resterebbero meno di zero turni. Quindi non può funzionare così."
    show:
      rules: {}
    worksheet:
      - ask:
          en: "A game lasts 46 rounds. One rule saves 30, and another saves 27. Can they save 57 together?"
          fr: "Une partie dure 46 tours. Une règle en fait gagner 30, une autre 27. Peuvent-elles en faire gagner 57 ensemble ?"
          it: "Una partita dura 46 turni. Una regola ne fa risparmiare 30, un’altra 27. Insieme possono farne risparmiare 57?"
        answer:
          en: "No: 57 is more than the whole game."
          fr: "Non : 57, c’est plus que la partie entière."
          it: "No: 57 è più dell’intera partita."
  - title:
      en: "We try both"
      fr: "On essaie les deux"
      it: "Le proviamo insieme"
    activity: play
    minutes: 14
    recipes: [bataille+max-value=5+face-down=4+sums]
    tally: [length, battles]
    do:
      en: "Pairs play, saying each sum aloud. They tally rounds, and mark each battle with a cross. Write the class’s middle result in the last box."
      fr: "Les binômes jouent en disant chaque somme à voix haute. Ils comptent les tours et marquent chaque bataille d’une croix. Écrivez le résultat du milieu dans la dernière case."
      it: "Le coppie giocano dicendo ogni somma ad alta voce. Contano i turni e segnano ogni battaglia con una croce. Scrivete il risultato centrale nell’ultima casella."
    ask:
      en: "How often did you lay cards face down?"
      fr: "Combien de fois avez-vous posé des cartes cachées ?"
      it: "Quante volte avete messo carte coperte?"
    expect:
      - en: "“Only once. We hardly had any battles.”"
        fr: "« Une seule fois. On n’a presque pas eu de batailles. »"
        it: "«Una volta sola. Non abbiamo quasi avuto battaglie.»"
    conclude:
      en: "The usual game has about 11 rounds, with about 2 battles."
      fr: "La partie habituelle dure environ 11 tours, avec environ 2 batailles."
      it: "La partita tipica dura circa 11 turni, con circa 2 battaglie."
    show:
      results: {}
    claims:
      - median: {from: 10, to: 13}
      - mean: {measure: battles, from: 1.5, to: 2.5}
  - title:
      en: "One rule weakens the other"
      fr: "Une règle affaiblit l’autre"
      it: "Una regola indebolisce l’altra"
    activity: discuss
    minutes: 12
    recipes:
      - bataille+max-value=5+face-down=1
      - bataille+max-value=5+face-down=1+sums
      - bataille+max-value=5+face-down=4
      - bataille+max-value=5+face-down=4+sums
    names:
      - {en: "Neither rule", fr: "Aucune des deux règles", it: "Nessuna delle due regole"}
      - {en: "Sums", fr: "Sommes", it: "Somme"}
      - {en: "4 face down", fr: "4 cartes cachées", it: "4 carte coperte"}
      - {en: "Both rules", fr: "Les deux règles", it: "Tutte e due le regole"}
    pattern: fusion
    varies:
      en: "Both rules, apart and together."
      fr: "Les deux règles, séparées et ensemble."
      it: "Le due regole, separate e insieme."
    stays:
      en: "The deals."
      fr: "Les distributions."
      it: "Le distribuzioni."
    do:
      en: "Read the grid down each column. Then switch the chart to battles."
      fr: "Lisez le tableau colonne par colonne. Puis affichez les batailles."
      it: "Leggete la tabella colonna per colonna. Poi mostrate le battaglie."
    ask:
      en: "Why do the face-down cards save so little once we play with sums?"
      fr: "Pourquoi les cartes cachées font-elles gagner si peu quand on joue avec les sommes ?"
      it: "Perché le carte coperte fanno risparmiare così poco quando si gioca con le somme?"
    expect:
      - en: "“They only matter when there is a battle.”"
        fr: "« Elles ne servent que s’il y a bataille. »"
        it: "«Servono solo quando c’è battaglia.»"
    conclude:
      en: "Face-down cards act only in battles, and sums cut those from about 9 a game to 2 or 3. What a rule does depends on the other rules."
      fr: "Les cartes cachées n’agissent que dans les batailles, et les sommes les font passer d’environ 9 par partie à 2 ou 3. L’effet d’une règle dépend des autres règles."
      it: "Le carte coperte agiscono solo nelle battaglie, e le somme le riducono da circa 9 a partita a 2 o 3. L’effetto di una regola dipende dalle altre regole."
    show:
      comparison: {measures: [length, battles]}
    claims:
      - lower: {than: bataille+max-value=5+face-down=1+sums}
      - mean: {measure: battles, from: 8.5, to: 10, recipe: bataille+max-value=5+face-down=1}
      - mean: {measure: battles, from: 2, to: 3, recipe: bataille+max-value=5+face-down=1+sums}
