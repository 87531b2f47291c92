format: 1
lesson: invent-a-power
title:
  en: "Invent a power"
  fr: "Invente un pouvoir"
  it: "Inventa un potere"
text:
  en: "Each table invents a power for one card of Dernier and predicts its effect. Robots try them all, and the class argues, votes and prints its own game."
  fr: "Chaque table invente un pouvoir pour une carte du Dernier et prédit son effet. Les robots les essaient tous ; la classe débat, vote et imprime son propre jeu."
  it: "Ogni tavolo inventa un potere per una carta di Ultima e ne prevede l’effetto. I robot li provano tutti; la classe discute, vota e stampa il proprio gioco."
ages: {from: 8, to: 11}
minutes: 45
pace: 5
skills: [logic, data, chance]
curriculum:
  - programme: common-core
    level: "2.MD.10"
  - programme: common-core
    level: "6.SP.4"
  - programme: common-core
    level: "MP.3"
  - programme: france
    level: "CE2, CM1, CM2"
    text:
      en: "Stating a rule precisely; arguing from data."
      fr: "Formuler une règle avec précision ; argumenter à partir de données."
      it: "Formulare una regola con precisione; argomentare a partire dai dati."
  - programme: italy
    level: "classe terza, quarta, quinta"
    text:
      en: "Stating a rule precisely; arguing from data."
      fr: "Formuler une règle avec précision ; argumenter à partir de données."
      it: "Formulare una regola con precisione; argomentare a partire dai dati."
materials:
  - en: "A tablet for each table, or one computer at which tables take turns."
    fr: "Une tablette par table, ou un ordinateur où les tables passent à tour de rôle."
    it: "Un tablet per tavolo, oppure un computer dove i tavoli vanno a turno."
  - en: "Open the class board before the lesson."
    fr: "Ouvrez le tableau de la classe avant la séance."
    it: "Aprite la bacheca della classe prima della lezione."
model_written: yes
steps:
  - title:
      en: "The plain game"
      fr: "Le jeu sans pouvoir"
      it: "Il gioco senza poteri"
    activity: play
    minutes: 8
    recipes: [dernier]
    do:
      en: "Tables of four play one game. It is the game that every new rule will be compared with."
      fr: "Les tables de quatre font une partie. C’est à ce jeu que l’on comparera chaque nouvelle règle."
      it: "I tavoli da quattro fanno una partita. È il gioco con cui si confronterà ogni nuova regola."
    ask:
      en: "What could we count, to describe a game?"
      fr: "Que pourrait-on compter pour décrire une partie ?"
      it: "Che cosa potremmo contare per descrivere una partita?"
    expect:
      - en: "“The turns.” “The cards that we draw.” “The biggest hand.”"
        fr: "« Les tours. » « Les cartes piochées. » « La plus grosse main. »"
        it: "«I turni.» «Le carte pescate.» «La mano più grande.»"
    conclude:
      en: "A robot game lasts about 25 turns on average, with 3 or 4 cards drawn, and nobody misses a turn."
      fr: "Une partie de robots dure environ 25 tours en moyenne, avec 3 ou 4 cartes piochées, et personne ne passe son tour."
      it: "Una partita dei robot dura in media circa 25 turni, con 3 o 4 carte pescate, e nessuno salta il turno."
    show:
      rules: {}
    claims:
      - mean: {from: 24, to: 26}
      - mean: {measure: cards-drawn, from: 3, to: 4}
      - always: {measure: turns-missed, is: [0]}
  - title:
      en: "Three well-known powers"
      fr: "Trois pouvoirs bien connus"
      it: "Tre poteri ben noti"
    activity: predict
    minutes: 7
    recipes: [dernier, dernier+reverse, dernier+skip, dernier+draw-three]
    names:
      - {en: "No power", fr: "Sans pouvoir", it: "Senza poteri"}
      - {en: "Reverse", fr: "Changement de sens", it: "Cambio giro"}
      - {en: "Skip", fr: "Passe ton tour", it: "Salta il turno"}
      - {en: "Draw three", fr: "Pioche trois cartes", it: "Pesca tre"}
    pattern: separation
    varies:
      en: "One power at a time."
      fr: "Un pouvoir à la fois."
      it: "Un potere alla volta."
    stays:
      en: "The other rules, and the deals."
      fr: "Les autres règles et les distributions."
      it: "Le altre regole e le distribuzioni."
    do:
      en: "Read each power, take a vote, and show the length. Then ask what else to look at, and show the other measures."
      fr: "Lisez chaque pouvoir, faites voter, puis montrez la durée. Demandez ensuite quoi regarder d’autre, et montrez les autres mesures."
      it: "Leggete ogni potere, fate votare e mostrate la durata. Poi chiedete che altro guardare, e mostrate le altre misure."
    ask:
      en: "Which power changes the game most?"
      fr: "Quel pouvoir change le plus le jeu ?"
      it: "Quale potere cambia di più il gioco?"
    expect:
      - en: "“Reversing: it muddles everything!”"
        fr: "« Le changement de sens : ça mélange tout ! »"
        it: "«Il cambio giro: scombina tutto!»"
      - en: "“So skipping does nothing?” Look at the turns missed."
        fr: "« Alors passer son tour ne sert à rien ? » Regardez les tours passés."
        it: "«Allora saltare il turno non fa niente?» Guardate i turni saltati."
    conclude:
      en: "Reversing leaves the length as it was, and skipping adds only a turn or two. Drawing three triples the cards drawn, to about 11. Each power shows in its own measure."
      fr: "Changer de sens laisse la durée telle quelle, et passer son tour n’ajoute qu’un tour ou deux. Piocher trois cartes triple les cartes piochées : environ 11. Chaque pouvoir se voit dans sa propre mesure."
      it: "Il cambio giro lascia la durata com’era, e il salto aggiunge solo un turno o due. Pescare tre triplica le carte pescate: circa 11. Ogni potere si vede nella sua misura."
    show:
      comparison: {measures: [length, turns-missed, cards-drawn, biggest-hand]}
    claims:
      - same: {recipe: dernier+reverse}
      - mean: {from: 25.5, to: 27, recipe: dernier+skip}
      - higher: {measure: turns-missed, recipe: dernier+skip}
      - mean: {measure: cards-drawn, from: 10.5, to: 12}
      - higher: {measure: biggest-hand}
  - title:
      en: "Your table’s power"
      fr: "Le pouvoir de votre table"
      it: "Il potere del vostro tavolo"
    activity: invent
    minutes: 12
    recipes: [dernier]
    pattern: separation
    varies:
      en: "One new rule for each table."
      fr: "Une nouvelle règle par table."
      it: "Una nuova regola per ogni tavolo."
    stays:
      en: "The plain game underneath."
      fr: "Le jeu de départ."
      it: "Il gioco di partenza."
    do:
      en: "Each table agrees on a power, builds it, reads its sentence aloud and watches the example. It makes a prediction and hands the rule in. While waiting for the computer, tables try their idea with cards."
      fr: "Chaque table choisit un pouvoir, le construit, lit sa phrase à voix haute et regarde l’exemple. Elle fait une prévision et rend sa règle. En attendant l’ordinateur, on essaie son idée avec les cartes."
      it: "Ogni tavolo sceglie un potere, lo costruisce, legge la frase ad alta voce e guarda l’esempio. Fa una previsione e consegna la regola. Aspettando il computer, si prova l’idea con le carte."
    ask:
      en: "When does your power act, and what exactly happens? Which number will it change?"
      fr: "Quand votre pouvoir agit-il, et que se passe-t-il exactement ? Quel nombre va-t-il changer ?"
      it: "Quando agisce il vostro potere, e che cosa succede esattamente? Quale numero cambierà?"
    expect:
      - en: "“With a 5, I go again.”"
        fr: "« Avec un 5, je rejoue. »"
        it: "«Con un 5 gioco di nuovo.»"
      - en: "“With a 7, we swap.” Swap what, and with whom?"
        fr: "« Avec un 7, on échange. » On échange quoi, et avec qui ?"
        it: "«Con un 7 si scambia.» Si scambia che cosa, e con chi?"
    conclude:
      en: "A rule is ready when another table could play it without asking a question."
      fr: "Une règle est prête quand une autre table pourrait y jouer sans poser de question."
      it: "Una regola è pronta quando un altro tavolo potrebbe giocarla senza fare domande."
    worksheet:
      - ask:
          en: "Our rule: when…, then…"
          fr: "Notre règle : quand…, alors…"
          it: "La nostra regola: quando…, allora…"
        answer:
          en: "It should say when it acts, on whom, and what happens."
          fr: "Elle doit dire quand elle agit, sur qui, et ce qui se passe."
          it: "Deve dire quando agisce, su chi, e che cosa succede."
      - ask:
          en: "We predict that… The robots found that…"
          fr: "Nous prévoyons que… Les robots ont trouvé que…"
          it: "Prevediamo che… I robot hanno trovato che…"
        answer:
          en: "It should name a measure and a direction. A wrong prediction, well explained, is a good result."
          fr: "Il faut nommer une mesure et un sens. Une prévision fausse, bien expliquée, est un bon résultat."
          it: "Bisogna indicare una misura e una direzione. Una previsione sbagliata, ben spiegata, è un buon risultato."
  - title:
      en: "All our rules, against the plain game"
      fr: "Toutes nos règles face au jeu de départ"
      it: "Tutte le nostre regole contro il gioco di partenza"
    activity: observe
    minutes: 11
    recipes: [dernier]
    pattern: separation
    varies:
      en: "The table’s rule."
      fr: "La règle de chaque table."
      it: "La regola di ogni tavolo."
    stays:
      en: "The deals and the robots."
      fr: "Les distributions et les robots."
      it: "Le distribuzioni e i robot."
    do:
      en: "Each table reads its rule and its prediction before you reveal the result. Look also at how often each power acted."
      fr: "Chaque table lit sa règle et sa prévision avant que vous dévoiliez le résultat. Regardez aussi combien de fois chaque pouvoir a agi."
      it: "Ogni tavolo legge la sua regola e la sua previsione prima che sveliate il risultato. Guardate anche quante volte ha agito ogni potere."
    ask:
      en: "Which result surprises you most? Can you explain it?"
      fr: "Quel résultat vous surprend le plus ? Pouvez-vous l’expliquer ?"
      it: "Quale risultato vi sorprende di più? Sapete spiegarlo?"
    expect:
      - en: "“Ours is really strong, but it hardly ever happens.”"
        fr: "« Le nôtre est très fort, mais il n’arrive presque jamais. »"
        it: "«Il nostro è fortissimo, ma non capita quasi mai.»"
    conclude:
      en: "The effect of a rule depends on what it does, and on how often it acts."
      fr: "L’effet d’une règle dépend de ce qu’elle fait, et du nombre de fois où elle agit."
      it: "L’effetto di una regola dipende da che cosa fa, e da quanto spesso agisce."
    show:
      inventions: {measures: [length, turns-missed, cards-drawn, biggest-hand]}
  - title:
      en: "The class’s own game"
      fr: "Le jeu de la classe"
      it: "Il gioco della classe"
    activity: discuss
    minutes: 7
    recipes: [dernier]
    pattern: fusion
    varies:
      en: "The winning rules, all together."
      fr: "Les règles élues, toutes ensemble."
      it: "Le regole vincenti, tutte insieme."
    stays:
      en: "The plain game underneath."
      fr: "Le jeu de départ."
      it: "Il gioco di partenza."
    do:
      en: "Each argument must quote a number. Vote, combine the two or three winners, let the robots try them together, and print the game."
      fr: "Chaque argument doit citer un nombre. Votez, combinez les deux ou trois règles élues, faites-les essayer ensemble aux robots et imprimez le jeu."
      it: "Ogni argomento deve citare un numero. Votate, combinate le due o tre regole vincenti, fatele provare insieme ai robot e stampate il gioco."
    ask:
      en: "Which rules do we want in our game, and why?"
      fr: "Quelles règles voulons-nous dans notre jeu, et pourquoi ?"
      it: "Quali regole vogliamo nel nostro gioco, e perché?"
    expect:
      - en: "“It must fit in break time.”"
        fr: "« Il faut que ça tienne dans la récré. »"
        it: "«Deve starci nell’intervallo.»"
      - en: "“Missing turns is no fun.”"
        fr: "« Passer son tour, ce n’est pas drôle. »"
        it: "«Saltare il turno non è divertente.»"
    conclude:
      en: "Numbers say what a rule does. Which game is best is for us to decide."
      fr: "Les nombres disent ce que fait une règle. Quel jeu est le meilleur, c’est à nous d’en décider."
      it: "I numeri dicono che cosa fa una regola. Quale gioco sia il migliore lo decidiamo noi."
    show:
      inventions: {measures: [length, turns-missed, cards-drawn, biggest-hand]}
