format: 1
lesson: secret-rules
title:
  en: "Crossing out"
  fr: "On barre les règles"
  it: "Si procede per esclusione"
text:
  en: "The class tests cards against a secret rule, then against two, and crosses out each rule that a card refutes. Then the tables play Coverta."
  fr: "La classe teste des cartes face à une règle secrète, puis deux, et barre chaque règle qu’une carte contredit. Puis les tables jouent à Coverta."
  it: "La classe prova delle carte contro una regola segreta, poi due, ed esclude ogni regola che una carta smentisce. Poi i tavoli giocano a Coverta."
ages: {from: 9, to: 11}
minutes: 45
pace: 10
skills: [logic, comparing, strategy]
curriculum:
  - programme: common-core
    level: "MP.3"
  - programme: common-core
    level: "MP.7"
  - programme: france
    level: "CM1, CM2"
    text:
      en: "Reasoning by elimination; counter-examples; even numbers and multiples."
      fr: "Raisonner par élimination ; contre-exemples ; nombres pairs et multiples."
      it: "Ragionare per esclusione; controesempi; numeri pari e multipli."
  - programme: italy
    level: "classe quarta, classe quinta"
    text:
      en: "Reasoning by elimination; counter-examples; even numbers and multiples."
      fr: "Raisonner par élimination ; contre-exemples ; nombres pairs et multiples."
      it: "Ragionare per esclusione; controesempi; numeri pari e multipli."
materials:
  - en: "The memo of the twelve rules and a notebook sheet for each pupil."
    fr: "Le mémo des douze règles et une feuille de carnet par élève."
    it: "Il promemoria delle dodici regole e un foglio del taccuino per ogni alunno."
model_written: yes
steps:
  - title:
      en: "One rule out of four"
      fr: "Une règle parmi quatre"
      it: "Una regola su quattro"
    activity: explain
    minutes: 6
    recipes: [coverta]
    pattern: contrast
    varies:
      en: "Cards that are accepted, and cards that are refused."
      fr: "Des cartes acceptées, des cartes refusées."
      it: "Carte accettate e carte rifiutate."
    stays:
      en: "The secret rule."
      fr: "La règle secrète."
      it: "La regola segreta."
    do:
      en: "Read the four rules. Test the 7 of spades, and ask who is sure. Then test the 2 of clubs."
      fr: "Lisez les quatre règles. Testez le 7 de pique et demandez qui est sûr de lui. Puis testez le 2 de trèfle."
      it: "Leggete le quattro regole. Provate il 7 di picche e chiedete chi è sicuro. Poi provate il 2 di fiori."
    ask:
      en: "Which rules can we cross out? Are we sure of the answer yet?"
      fr: "Quelles règles peut-on barrer ? Est-on déjà sûr de la réponse ?"
      it: "Quali regole possiamo escludere? Siamo già sicuri della risposta?"
    expect:
      - en: "“It changed colour, so that’s the rule!” It went from even to odd, too."
        fr: "« Ça a changé de couleur, donc c’est ça ! » On est aussi passé de pair à impair."
        it: "«Ha cambiato colore, quindi è quella!» È anche passata da pari a dispari."
    conclude:
      en: "A card that fits a rule does not prove it. One card that contradicts a rule is enough to cross it out."
      fr: "Une carte qui va avec une règle ne la prouve pas. Une seule carte qui contredit une règle suffit pour la barrer."
      it: "Una carta che va d’accordo con una regola non la dimostra. Basta una carta che la contraddice per escluderla."
    show:
      secret_rule:
        secret: ["QH"]
        among: ["QS", "QH", "JC", "JD"]
        cards: "4H 7S 2C"
    claims:
      - secret_rule:
          secret: ["QH"]
          among: ["QS", "QH", "JC", "JD"]
          cards: "4H 7S"
          leaves: ["QH", "JD"]
      - secret_rule: {leaves: ["QH"]}
  - title:
      en: "One rule out of twelve"
      fr: "Une règle parmi douze"
      it: "Una regola su dodici"
    activity: discuss
    minutes: 8
    recipes: [coverta]
    pattern: separation
    varies:
      en: "The number of rules to choose from."
      fr: "Le nombre de règles possibles."
      it: "Il numero delle regole possibili."
    stays:
      en: "There is one secret rule."
      fr: "Il y a une seule règle secrète."
      it: "La regola segreta è una sola."
    do:
      en: "Tables take turns to propose a card, and say what they would learn from a yes and from a no. Everyone crosses out on their own sheet before you reveal the grid."
      fr: "À tour de rôle, les tables proposent une carte et disent ce qu’un oui ou un non leur apprendrait. Chacun barre sur sa feuille avant que vous montriez la grille."
      it: "A turno i tavoli propongono una carta e dicono che cosa imparerebbero da un sì e da un no. Ognuno esclude sul proprio foglio prima che mostriate la griglia."
    ask:
      en: "Which card would teach us the most?"
      fr: "Quelle carte nous apprendrait le plus ?"
      it: "Quale carta ci insegnerebbe di più?"
    expect:
      - en: "“One that I’m sure will be accepted.” What would we cross out then?"
        fr: "« Une dont je suis sûr qu’elle passe. » Que pourrait-on barrer, alors ?"
        it: "«Una che di sicuro viene accettata.» E allora che cosa escluderemmo?"
    conclude:
      en: "A good test splits the remaining rules into two groups. Three well-chosen cards can be enough here."
      fr: "Un bon test sépare les règles restantes en deux groupes. Ici, trois cartes bien choisies peuvent suffire."
      it: "Una buona prova divide in due gruppi le regole rimaste. Qui possono bastare tre carte ben scelte."
    show:
      secret_rule:
        secret: ["JC"]
        cards: "4H 8D 2C 7H"
    claims:
      - secret_rule: {leaves: ["JC"]}
      - secret_rule:
          secret: ["JC"]
          cards: "4H 8D 2C"
          leaves: ["KD", "JC"]
    worksheet:
      - ask:
          en: "There is one secret rule. These cards were accepted, in this order. Which two rules are still possible?"
          fr: "Il y a une seule règle secrète. Ces cartes ont été acceptées, dans cet ordre. Quelles sont les deux règles encore possibles ?"
          it: "C’è una sola regola segreta. Queste carte sono state accettate, in quest’ordine. Quali due regole sono ancora possibili?"
        cards: "4H 8D 2C"
        answer:
          en: "“The other half” and “the same parity”."
          fr: "« L’autre moitié » et « la même parité »."
          it: "«L’altra metà» e «la stessa parità»."
  - title:
      en: "Two rules at once"
      fr: "Deux règles à la fois"
      it: "Due regole insieme"
    activity: discuss
    minutes: 9
    recipes: [coverta]
    pattern: fusion
    varies:
      en: "A card must now obey two rules."
      fr: "Une carte doit maintenant respecter deux règles."
      it: "Ora una carta deve rispettare due regole."
    stays:
      en: "The twelve rules, and the way we test."
      fr: "Les douze règles, et la façon de tester."
      it: "Le dodici regole, e il modo di provare."
    do:
      en: "Test the 5 of diamonds, then the 3 of spades, and stop to talk. Let the class choose the next cards."
      fr: "Testez le 5 de carreau, puis le 3 de pique, et arrêtez-vous pour discuter. Laissez la classe choisir les cartes suivantes."
      it: "Provate il 5 di quadri, poi il 3 di picche, e fermatevi a discutere. Lasciate scegliere alla classe le carte successive."
    ask:
      en: "Which tells us more now, a yes or a no?"
      fr: "Qu’est-ce qui nous apprend le plus, maintenant : un oui ou un non ?"
      it: "Che cosa ci dice di più, adesso: un sì o un no?"
    expect:
      - en: "“It was refused, so cross out every rule that it obeys.” It may obey one secret rule and break the other."
        fr: "« Elle est refusée, donc on barre toutes les règles qu’elle respecte. » Elle peut respecter une règle secrète et enfreindre l’autre."
        it: "«È rifiutata, quindi escludiamo tutte le regole che rispetta.» Può rispettare una regola segreta e violare l’altra."
    conclude:
      en: "A yes means that both rules are obeyed: this first one crosses out six. A no only means that at least one is broken: this one crosses out none."
      fr: "Un oui veut dire que les deux règles sont respectées : le premier en barre six. Un non dit seulement qu’au moins une est enfreinte : celui-ci n’en barre aucune."
      it: "Un sì vuol dire che tutte e due le regole sono rispettate: il primo ne esclude sei. Un no dice solo che almeno una è violata: questo non ne esclude nessuna."
    show:
      secret_rule:
        secret: ["KS", "QS"]
        cards: "2H 5D 3S 9H 10H"
    claims:
      - secret_rule:
          secret: ["KS", "QS"]
          cards: "2H 5D"
          leaves: ["KS", "KC", "QS", "QD", "JS", "JD"]
      - secret_rule:
          secret: ["KS", "QS"]
          cards: "2H 5D 3S"
          leaves: ["KS", "KC", "QS", "QD", "JS", "JD"]
      - secret_rule: {leaves: ["KS", "QS"]}
  - title:
      en: "The whole game"
      fr: "Le jeu complet"
      it: "Il gioco completo"
    activity: play
    minutes: 18
    recipes: [coverta+easy-deduction]
    tally: []
    do:
      en: "Tables of four play, each pupil with two secret rules. Show one turn first: lay a card that obeys both, or draw and let the others try in your place. Lay the cards out in rows, and leave time to cross out after each one. Each pupil may follow just one neighbour’s rules."
      fr: "On joue par quatre, chacun avec deux règles secrètes. Montrez d’abord un tour : on pose une carte qui respecte les deux, ou on pioche et les autres peuvent essayer à notre place. Posez les cartes en lignes et laissez le temps de barrer après chacune. Chaque élève peut ne suivre que les règles d’un voisin."
      it: "Si gioca in quattro, ognuno con due regole segrete. Mostrate prima un turno: si gioca una carta che le rispetta entrambe, oppure si pesca e gli altri possono provare al posto di chi ha pescato. Disponete le carte in righe e lasciate il tempo di escludere dopo ciascuna. Ogni alunno può seguire le regole di un solo vicino."
    ask:
      en: "Can you be sure of a card without knowing both rules?"
      fr: "Peux-tu être sûr d’une carte sans connaître les deux règles ?"
      it: "Puoi essere sicuro di una carta senza conoscere tutte e due le regole?"
    expect:
      - en: "“She drew, so she had no card that fits.” She may draw by choice: it proves nothing."
        fr: "« Elle a pioché, donc elle n’avait pas de bonne carte. » Elle a le droit de piocher par choix : cela ne prouve rien."
        it: "«Ha pescato, quindi non aveva carte buone.» Può pescare per scelta: non dimostra niente."
    conclude:
      en: "Yes: a card is safe if it obeys every rule that is not yet crossed out. Robots that try only such cards are never wrong."
      fr: "Oui : une carte est sûre si elle respecte toutes les règles pas encore barrées. Les robots qui n’essaient que ces cartes ne se trompent jamais."
      it: "Sì: una carta è sicura se rispetta tutte le regole non ancora escluse. I robot che provano solo quelle carte non sbagliano mai."
    show:
      rules: {}
    claims:
      - always: {measure: wrong-tries, is: [0]}
  - title:
      en: "Knowing and guessing"
      fr: "Savoir et deviner"
      it: "Sapere e indovinare"
    activity: discuss
    minutes: 4
    recipes: [coverta+easy-deduction]
    do:
      en: "One or two pupils name a rule that they crossed out, and the card that refuted it."
      fr: "Un ou deux élèves citent une règle qu’ils ont barrée, et la carte qui l’a contredite."
      it: "Uno o due alunni dicono una regola che hanno escluso, e la carta che l’ha smentita."
    ask:
      en: "When did you know, and when were you guessing?"
      fr: "Quand savais-tu, et quand devinais-tu ?"
      it: "Quando sapevi, e quando tiravi a indovinare?"
    expect:
      - en: "“I knew when there was nothing else left.”"
        fr: "« Je savais quand il ne restait rien d’autre. »"
        it: "«Lo sapevo quando non restava nient’altro.»"
    conclude:
      en: "We know when every other possibility is crossed out. A careful robot wins more than 8 games in 10 against three that play at random."
      fr: "On sait quand toutes les autres possibilités sont barrées. Un robot prudent gagne plus de 8 parties sur 10 contre trois robots qui jouent au hasard."
      it: "Sappiamo quando tutte le altre possibilità sono escluse. Un robot prudente vince più di 8 partite su 10 contro tre che giocano a caso."
    claims:
      - mean: {measure: wins-1, from: 0.8, to: 0.95, bots: "casual,random,random,random"}
