format: 1
lesson: smallest-wins
title:
  en: "What if the smallest wins?"
  fr: "Et si le plus petit gagnait ?"
  it: "E se vincesse il più piccolo?"
text:
  en: "The class plays Bataille with the cards 0 to 4, turns the rule upside down, and finds the same game in a mirror."
  fr: "La classe joue à la Bataille avec les cartes de 0 à 4, renverse la règle et retrouve le même jeu dans un miroir."
  it: "La classe gioca a Battaglia con le carte da 0 a 4, capovolge la regola e ritrova lo stesso gioco allo specchio."
ages: {from: 5, to: 7}
minutes: 45
pace: 4
skills: [counting, comparing, data]
curriculum:
  - programme: common-core
    level: "K.CC.6"
  - programme: common-core
    level: "K.CC.7"
  - programme: common-core
    level: "1.MD.4"
  - programme: france
    level: "grande section, CP"
    text:
      en: "Comparing quantities."
      fr: "Comparer des quantités."
      it: "Confrontare quantità."
  - programme: italy
    level: "classe prima"
    text:
      en: "Comparing quantities."
      fr: "Comparer des quantités."
      it: "Confrontare quantità."
materials:
  - en: "A tally sheet and a pencil for each pair."
    fr: "Une feuille de relevé et un crayon par binôme."
    it: "Un foglio di conteggio e una matita per ogni coppia."
  - en: "Ordinary cards work too: the queens count 0, with the aces, 2s, 3s and 4s."
    fr: "Un jeu classique convient aussi : les dames valent 0, avec les as, les 2, les 3 et les 4."
    it: "Vanno bene anche le carte francesi: le donne valgono 0, con gli assi, i 2, i 3 e i 4."
model_written: yes
steps:
  - title:
      en: "More, or fewer?"
      fr: "Plus ou moins ?"
      it: "Di più o di meno?"
    activity: explain
    minutes: 4
    recipes: [bataille+small-deck]
    do:
      en: "Play this round in front of the class. Have a pupil pair off the shapes of the two cards with a finger."
      fr: "Jouez ce tour devant la classe. Un élève associe du doigt, une à une, les formes des deux cartes."
      it: "Giocate questo turno davanti alla classe. Un alunno abbina con il dito, una a una, le forme delle due carte."
    ask:
      en: "Who wins this round? How do you know?"
      fr: "Qui gagne ce tour ? Comment le sais-tu ?"
      it: "Chi vince questo turno? Come lo sai?"
    expect:
      - en: "“4 comes after 2 when I count.”"
        fr: "« 4 vient après 2 quand je compte. »"
        it: "«Il 4 viene dopo il 2 quando conto.»"
      - en: "“Red is stronger.” Ask whether a blue 4 would win too."
        fr: "« Le rouge est plus fort. » Demandez si un 4 bleu gagnerait aussi."
        it: "«Il rosso è più forte.» Chiedete se vincerebbe anche un 4 blu."
    conclude:
      en: "4 is more than 2. Only how many there are matters, not the colour or the shape."
      fr: "4, c’est plus que 2. Seule la quantité compte, pas la couleur ni la forme."
      it: "4 è più di 2. Conta solo quante sono, non il colore o la forma."
    show:
      round:
        cards: "4R 2B"
    claims:
      - round: {winners: [1]}
    worksheet:
      - ask:
          en: "The highest wins. Circle the winning card."
          fr: "Le plus grand gagne. Entoure la carte qui gagne."
          it: "Vince il più grande. Cerchia la carta che vince."
        cards: "1Y 3P"
        answer:
          en: "The 3."
          fr: "Le 3."
          it: "Il 3."
  - title:
      en: "As many as: battle!"
      fr: "Autant que : bataille !"
      it: "Tanti quanti: battaglia!"
    activity: explain
    minutes: 4
    recipes: [bataille+small-deck]
    do:
      en: "Show a tie. Each player lays two cards face down, then turns one more."
      fr: "Montrez une égalité. Chaque joueur pose deux cartes face cachée, puis en retourne une autre."
      it: "Mostrate una parità. Ogni giocatore mette due carte coperte, poi ne gira un’altra."
    ask:
      en: "The first two cards show the same number: battle! Who takes all the cards?"
      fr: "Les deux premières cartes montrent le même nombre : bataille ! Qui ramasse toutes les cartes ?"
      it: "Le prime due carte mostrano lo stesso numero: battaglia! Chi prende tutte le carte?"
    expect:
      - en: "“They are not the same, they don’t look alike.” Count both together."
        fr: "« Ce n’est pas pareil, elles ne se ressemblent pas. » Comptez les deux ensemble."
        it: "«Non sono uguali, non si somigliano.» Contatele insieme."
    conclude:
      en: "Two cards can look different and show the same number. The last cards turned decide: 2 beats 1."
      fr: "Deux cartes différentes peuvent montrer le même nombre. Les dernières cartes retournées décident : 2 bat 1."
      it: "Due carte diverse possono mostrare lo stesso numero. Decidono le ultime carte girate: 2 batte 1."
    show:
      round:
        cards: "3B 3Y 4R 0B 2P 1B 1R 2Y"
    claims:
      - round: {winners: [2]}
  - title:
      en: "The highest wins"
      fr: "Le plus grand gagne"
      it: "Vince il più grande"
    activity: play
    minutes: 12
    recipes: [bataille+small-deck]
    do:
      en: "Pairs play one game, and draw a stroke for each round; a battle is part of its round. Tap in each pair’s count. Pairs who finish early play again."
      fr: "Chaque binôme fait une partie et trace un trait par tour ; une bataille fait partie de son tour. Saisissez le compte de chaque binôme. Ceux qui ont fini rejouent."
      it: "Ogni coppia fa una partita e traccia una tacca per turno; una battaglia fa parte del suo turno. Inserite il conto di ogni coppia. Chi finisce presto gioca di nuovo."
    ask:
      en: "Were all our games the same length?"
      fr: "Nos parties ont-elles toutes duré aussi longtemps ?"
      it: "Le nostre partite hanno avuto tutte la stessa durata?"
    expect:
      - en: "“Ours was short because I am good at it.” Ask what they had to choose."
        fr: "« La nôtre était courte parce que je suis fort. » Demandez ce qu’il y avait à choisir."
        it: "«La nostra è stata corta perché sono bravo.» Chiedete che cosa c’era da scegliere."
    conclude:
      en: "With the same rules, luck makes short games and long games. A middling game lasts about 19 rounds."
      fr: "Avec les mêmes règles, le hasard donne des parties courtes et des parties longues. Une partie ordinaire dure environ 19 tours."
      it: "Con le stesse regole, il caso dà partite corte e partite lunghe. Una partita normale dura circa 19 turni."
    show:
      results: {}
    claims:
      - median: {from: 17, to: 21}
  - title:
      en: "Turn the rule upside down"
      fr: "On renverse la règle"
      it: "Capovolgiamo la regola"
    activity: predict
    minutes: 5
    recipes: [bataille+small-deck, bataille+small-deck+lowest-wins]
    names:
      - {en: "The highest wins", fr: "Le plus grand gagne", it: "Vince il più grande"}
      - {en: "The smallest wins", fr: "Le plus petit gagne", it: "Vince il più piccolo"}
    pattern: contrast
    varies:
      en: "Which card wins."
      fr: "La carte qui gagne."
      it: "La carta che vince."
    stays:
      en: "The cards, the deal and the battles."
      fr: "Les cartes, la distribution et les batailles."
      it: "Le carte, la distribuzione e le battaglie."
    do:
      en: "Replay the first round with the new rule. Then vote by show of hands: shorter games, longer, or the same? Write the votes on the board."
      fr: "Rejouez le premier tour avec la nouvelle règle. Puis votez à main levée : parties plus courtes, plus longues ou pareilles ? Notez les votes au tableau."
      it: "Rigiocate il primo turno con la nuova regola. Poi votate per alzata di mano: partite più corte, più lunghe o uguali? Scrivete i voti alla lavagna."
    ask:
      en: "Now the smallest wins. Who takes these cards? Will our games get shorter?"
      fr: "Maintenant, le plus petit gagne. Qui ramasse ces cartes ? Nos parties vont-elles raccourcir ?"
      it: "Ora vince il più piccolo. Chi prende queste carte? Le partite diventeranno più corte?"
    expect:
      - en: "“Shorter, because the numbers are smaller.”"
        fr: "« Plus courtes, parce que les nombres sont plus petits. »"
        it: "«Più corte, perché i numeri sono più piccoli.»"
      - en: "“0 can’t win, it is nothing!”"
        fr: "« Le 0 ne peut pas gagner, c’est rien du tout ! »"
        it: "«Lo 0 non può vincere, è niente!»"
    conclude:
      en: "The same cards now give the other winner. For the length of a game, we must try it."
      fr: "Les mêmes cartes donnent maintenant l’autre gagnant. Pour la durée d’une partie, il faut essayer."
      it: "Le stesse carte ora fanno vincere l’altro. Per la durata di una partita, bisogna provare."
    show:
      round:
        cards: "4R 2B"
    claims:
      - round: {winners: [2]}
    worksheet:
      - ask:
          en: "The smallest wins. Circle the winning card."
          fr: "Le plus petit gagne. Entoure la carte qui gagne."
          it: "Vince il più piccolo. Cerchia la carta che vince."
        cards: "2R 0Y"
        answer:
          en: "The 0."
          fr: "Le 0."
          it: "Lo 0."
  - title:
      en: "The smallest wins"
      fr: "Le plus petit gagne"
      it: "Vince il più piccolo"
    activity: play
    minutes: 12
    recipes: [bataille+small-deck+lowest-wins]
    do:
      en: "The same pairs play again and count the rounds. The winner of each round says it aloud: “1 is less than 3.”"
      fr: "Les mêmes binômes rejouent et comptent les tours. Celui qui gagne le tour le dit à voix haute : « 1, c’est moins que 3. »"
      it: "Le stesse coppie giocano di nuovo e contano i turni. Chi vince il turno lo dice ad alta voce: «1 è meno di 3.»"
    ask:
      en: "Which card are you happiest to turn now?"
      fr: "Quelle carte es-tu le plus content de retourner, maintenant ?"
      it: "Quale carta sei più contento di girare, adesso?"
    expect:
      - en: "“The 0! Before, it was the 4.”"
        fr: "« Le 0 ! Avant, c’était le 4. »"
        it: "«Lo 0! Prima era il 4.»"
    conclude:
      en: "The 0 now does the job of the 4. Again some games are short and some are long."
      fr: "Le 0 fait maintenant le travail du 4. Il y a encore des parties courtes et des parties longues."
      it: "Ora lo 0 fa il lavoro del 4. Ci sono ancora partite corte e partite lunghe."
    show:
      results: {}
    claims:
      - median: {from: 17, to: 21}
  - title:
      en: "The same game in a mirror"
      fr: "Le même jeu dans un miroir"
      it: "Lo stesso gioco allo specchio"
    activity: discuss
    minutes: 8
    recipes: [bataille+small-deck, bataille+small-deck+lowest-wins]
    names:
      - {en: "The highest wins", fr: "Le plus grand gagne", it: "Vince il più grande"}
      - {en: "The smallest wins", fr: "Le plus petit gagne", it: "Vince il più piccolo"}
    pattern: contrast
    varies:
      en: "Which card wins."
      fr: "La carte qui gagne."
      it: "La carta che vince."
    stays:
      en: "The length of a game, and everyone’s chances."
      fr: "La durée d’une partie et les chances de chacun."
      it: "La durata di una partita e le possibilità di ciascuno."
    do:
      en: "Show the robots’ games and go back to the vote. Then line up five pupils holding 0, 1, 2, 3 and 4, from weakest to strongest, and have them line up again for the new rule."
      fr: "Montrez les parties des robots et revenez au vote. Puis rangez cinq élèves tenant 0, 1, 2, 3 et 4, du plus faible au plus fort, et faites-les se ranger à nouveau pour la nouvelle règle."
      it: "Mostrate le partite dei robot e tornate al voto. Poi mettete in fila cinque alunni con 0, 1, 2, 3 e 4, dal più debole al più forte, e fateli rimettere in fila per la nuova regola."
    ask:
      en: "Were the games shorter? In the line, who swapped places with whom?"
      fr: "Les parties étaient-elles plus courtes ? Dans le rang, qui a échangé sa place avec qui ?"
      it: "Le partite sono state più corte? Nella fila, chi si è scambiato di posto con chi?"
    expect:
      - en: "“But our second game was longer!” Look for a pair whose second game was shorter."
        fr: "« Mais notre deuxième partie était plus longue ! » Cherchez un binôme pour qui elle était plus courte."
        it: "«Ma la nostra seconda partita è stata più lunga!» Cercate una coppia per cui è stata più corta."
      - en: "“The 2 stayed in the middle.”"
        fr: "« Le 2 est resté au milieu. »"
        it: "«Il 2 è rimasto in mezzo.»"
    conclude:
      en: "0 swaps with 4, 1 swaps with 3, and 2 stays. It is the same game in a mirror, so it is no shorter and no longer."
      fr: "0 et 4 s’échangent, 1 et 3 aussi, et 2 ne bouge pas. C’est le même jeu dans un miroir : il n’est ni plus court ni plus long."
      it: "Lo 0 si scambia con il 4, l’1 con il 3, e il 2 resta. È lo stesso gioco allo specchio: non è né più corto né più lungo."
    show:
      comparison: {}
    claims:
      - mirror: {}
      - same: {}
      - same: {measure: wins-1}
    worksheet:
      - ask:
          en: "Join each card to the one that takes its place in the mirror."
          fr: "Relie chaque carte à celle qui prend sa place dans le miroir."
          it: "Collega ogni carta a quella che prende il suo posto allo specchio."
        cards: "0B 1B 2B 3B 4B"
        answer:
          en: "0 with 4, and 1 with 3. The 2 goes with itself."
          fr: "0 avec 4, et 1 avec 3. Le 2 va avec lui-même."
          it: "0 con 4 e 1 con 3. Il 2 va con sé stesso."
