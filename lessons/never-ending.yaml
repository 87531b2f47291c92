format: 1
lesson: never-ending
title:
  en: "The game that never ends"
  fr: "La partie qui ne finit jamais"
  it: "La partita che non finisce mai"
text:
  en: "Picking the cards up tidily looks like no rule at all. Yet it takes the luck out of Bataille, and some games go round for ever. How could anyone know?"
  fr: "Ramasser les cartes dans l’ordre, ce n’est presque pas une règle. Pourtant le hasard disparaît de la Bataille, et certaines parties tournent sans fin. Comment peut-on le savoir ?"
  it: "Raccogliere le carte in ordine non sembra nemmeno una regola. Eppure toglie il caso dalla Battaglia, e certe partite girano per sempre. Come si fa a saperlo?"
ages: {from: 9, to: 11}
minutes: 45
pace: 3
skills: [logic, chance, data]
curriculum:
  - programme: common-core
    level: "6.SP.4"
  - programme: common-core
    level: "MP.3"
  - programme: common-core
    level: "MP.8"
  - programme: france
    level: "CM1, CM2"
    text:
      en: "Telling chance from what is determined; spotting a cycle."
      fr: "Distinguer le hasard de ce qui est déterminé ; repérer un cycle."
      it: "Distinguere il caso da ciò che è determinato; riconoscere un ciclo."
  - programme: italy
    level: "classe quarta, classe quinta"
    text:
      en: "Telling chance from what is determined; spotting a cycle."
      fr: "Distinguer le hasard de ce qui est déterminé ; repérer un cycle."
      it: "Distinguere il caso da ciò che è determinato; riconoscere un ciclo."
materials:
  - en: "A tally sheet and a pencil for each table."
    fr: "Une feuille de relevé et un crayon par table."
    it: "Un foglio di conteggio e una matita per ogni tavolo."
model_written: yes
steps:
  - title:
      en: "Shuffle what you win"
      fr: "On mélange ce qu’on gagne"
      it: "Si mescola quello che si vince"
    activity: play
    minutes: 12
    recipes: [bataille+face-down=1+small-deck]
    do:
      en: "Pairs play with the cards 0 to 4 and one card face down. They shuffle the cards won before putting them under their pile, and tally the rounds."
      fr: "Les binômes jouent avec les cartes de 0 à 4 et une carte cachée. Ils mélangent les cartes gagnées avant de les mettre sous leur paquet, et comptent les tours."
      it: "Le coppie giocano con le carte da 0 a 4 e una carta coperta. Mescolano le carte vinte prima di metterle sotto il mazzetto, e contano i turni."
    ask:
      en: "Where does luck come into this game?"
      fr: "Où le hasard intervient-il dans ce jeu ?"
      it: "Dove entra il caso in questo gioco?"
    expect:
      - en: "“When I turn my card.” That card was already there."
        fr: "« Quand je retourne ma carte. » Cette carte était déjà là."
        it: "«Quando giro la carta.» Quella carta era già lì."
      - en: "“When we shuffle.”"
        fr: "« Quand on mélange. »"
        it: "«Quando mescoliamo.»"
    conclude:
      en: "Luck comes in at the deal, and each time that we shuffle. The usual game has about 28 rounds."
      fr: "Le hasard intervient à la distribution, et chaque fois qu’on mélange. La partie habituelle dure environ 28 tours."
      it: "Il caso entra quando si distribuisce, e ogni volta che si mescola. La partita tipica dura circa 28 turni."
    show:
      results: {}
    claims:
      - median: {from: 25, to: 31}
  - title:
      en: "Pick up in order"
      fr: "On ramasse dans l’ordre"
      it: "Si raccoglie in ordine"
    activity: practise
    minutes: 15
    recipes: [bataille+face-down=1+small-deck, bataille+face-down=1+small-deck+ordered-pickup]
    names:
      - {en: "We shuffle", fr: "On mélange", it: "Si mescola"}
      - {en: "We pick up in order", fr: "On ramasse dans l’ordre", it: "Si raccoglie in ordine"}
    pattern: contrast
    varies:
      en: "No shuffling: the first player’s cards always go under first."
      fr: "On ne mélange plus : les cartes du premier joueur passent toujours dessous en premier."
      it: "Non si mescola più: le carte del primo giocatore vanno sempre sotto per prime."
    stays:
      en: "The deck, and who wins a round."
      fr: "Le jeu de cartes, et qui gagne un tour."
      it: "Il mazzo, e chi vince un turno."
    do:
      en: "Pairs team up, and copy one deal so that both have the same piles. They play side by side, and compare their piles every ten rounds. Stop everyone when the time is up."
      fr: "Les binômes se groupent par deux et copient une distribution, pour avoir les mêmes paquets. Ils jouent côte à côte et comparent leurs paquets tous les dix tours. Arrêtez tout le monde à la fin du temps."
      it: "Le coppie si uniscono a due a due e copiano una distribuzione, per avere gli stessi mazzetti. Giocano fianco a fianco e confrontano i mazzetti ogni dieci turni. Fermate tutti allo scadere del tempo."
    ask:
      en: "Same piles, same rule: can your two games turn out differently?"
      fr: "Mêmes paquets, même règle : vos deux parties peuvent-elles être différentes ?"
      it: "Stessi mazzetti, stessa regola: le vostre due partite possono andare diversamente?"
    expect:
      - en: "“They are playing exactly our game!”"
        fr: "« Ils jouent exactement notre partie ! »"
        it: "«Stanno giocando proprio la nostra partita!»"
      - en: "“Ours went different.” Then someone picked up in the wrong order."
        fr: "« La nôtre a changé. » C’est que quelqu’un a ramassé dans le mauvais ordre."
        it: "«La nostra è cambiata.» Allora qualcuno ha raccolto nell’ordine sbagliato."
    conclude:
      en: "Once the cards are dealt, everything is decided. The same piles always lead to the same game."
      fr: "Une fois les cartes distribuées, tout est décidé. Les mêmes paquets donnent toujours la même partie."
      it: "Una volta distribuite le carte, tutto è deciso. Gli stessi mazzetti portano sempre alla stessa partita."
    show:
      rules: {}
  - title:
      en: "The robots never finish either"
      fr: "Les robots non plus ne finissent pas"
      it: "Nemmeno i robot finiscono"
    activity: observe
    minutes: 8
    recipes: [bataille+face-down=1+small-deck, bataille+face-down=1+small-deck+ordered-pickup]
    names:
      - {en: "We shuffle", fr: "On mélange", it: "Si mescola"}
      - {en: "We pick up in order", fr: "On ramasse dans l’ordre", it: "Si raccoglie in ordine"}
    pattern: contrast
    varies:
      en: "Shuffling, or not."
      fr: "Mélanger, ou non."
      it: "Mescolare, oppure no."
    stays:
      en: "The deals."
      fr: "Les distributions."
      it: "Le distribuzioni."
    do:
      en: "Count the class’s unfinished games. Take predictions, then show the robots, and read out how many of their games never ended."
      fr: "Comptez les parties inachevées de la classe. Recueillez les prévisions, puis montrez les robots et lisez combien de leurs parties n’ont jamais fini."
      it: "Contate le partite non finite della classe. Raccogliete le previsioni, poi mostrate i robot e leggete quante delle loro partite non sono mai finite."
    ask:
      en: "If we played all night, would every game end?"
      fr: "Si on jouait toute la nuit, toutes les parties finiraient-elles ?"
      it: "Se giocassimo tutta la notte, finirebbero tutte le partite?"
    expect:
      - en: "“Of course, someone has to win in the end.”"
        fr: "« Bien sûr, quelqu’un finit forcément par gagner. »"
        it: "«Certo, prima o poi qualcuno deve vincere.»"
    conclude:
      en: "No. When the cards are picked up in order, some games never end."
      fr: "Non. Quand on ramasse dans l’ordre, certaines parties ne finissent jamais."
      it: "No. Quando si raccoglie in ordine, certe partite non finiscono mai."
    show:
      comparison: {}
    claims:
      - sometimes_endless: {}
  - title:
      en: "How can we know “never”?"
      fr: "Comment savoir que c’est « jamais » ?"
      it: "Come si fa a sapere che è «mai»?"
    activity: discuss
    minutes: 10
    recipes: [bataille+face-down=1+small-deck+ordered-pickup]
    do:
      en: "Remind the class of the twin games. Draw a path of positions on the board, and let it come back to one of them."
      fr: "Rappelez les parties jumelles. Dessinez au tableau un chemin de positions, et faites-le revenir sur l’une d’elles."
      it: "Ricordate le partite gemelle. Disegnate alla lavagna un percorso di posizioni, e fatelo tornare su una di esse."
    ask:
      en: "The robots did not play for ever. So how do they know that a game never ends?"
      fr: "Les robots n’ont pas joué éternellement. Alors comment savent-ils qu’une partie ne finit jamais ?"
      it: "I robot non hanno giocato per sempre. Allora come sanno che una partita non finisce mai?"
    expect:
      - en: "“They got tired and stopped.” That would only show that it is long."
        fr: "« Ils en ont eu assez. » Cela montrerait seulement qu’elle est longue."
        it: "«Si sono stancati.» Questo mostrerebbe solo che è lunga."
      - en: "“The piles came back the same, so it starts again.”"
        fr: "« Les paquets sont revenus pareils, alors ça recommence. »"
        it: "«I mazzetti sono tornati uguali, quindi ricomincia.»"
    conclude:
      en: "If both piles come back exactly as they were, the same rounds follow, and bring them back again. Seeing it once proves “for ever”. Shuffling lets a game escape."
      fr: "Si les deux paquets reviennent exactement comme avant, les mêmes tours s’ensuivent et les ramènent encore. Le voir une fois prouve « pour toujours ». Mélanger permet d’en sortir."
      it: "Se i due mazzetti tornano esattamente com’erano, seguono gli stessi turni, che li riportano di nuovo lì. Vederlo una volta dimostra il «per sempre». Mescolare permette di uscirne."
    worksheet:
      - ask:
          en: "Imagine that the piles are the same after round 12 and after round 20. When will they be the same again? Will they after round 100?"
          fr: "Imagine que les paquets sont les mêmes après le tour 12 et après le tour 20. Quand le seront-ils de nouveau ? Le seront-ils après le tour 100 ?"
          it: "Immagina che i mazzetti siano uguali dopo il turno 12 e dopo il turno 20. Quando lo saranno di nuovo? Lo saranno dopo il turno 100?"
        answer:
          en: "Every 8 rounds: 28, 36, 44… Yes, since 100 = 12 + 11 × 8."
          fr: "Tous les 8 tours : 28, 36, 44… Oui, car 100 = 12 + 11 × 8."
          it: "Ogni 8 turni: 28, 36, 44… Sì, perché 100 = 12 + 11 × 8."
