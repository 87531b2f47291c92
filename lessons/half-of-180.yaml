format: 1
lesson: half-of-180
title:
  en: "Have I won? Half of 180"
  fr: "Ai-je gagné ? La moitié de 180"
  it: "Ho vinto? La metà di 180"
text:
  en: "In Briscola, the big cards start to score their value. Pupils add cleverly, find what the whole deck is worth, and know who has won from one pile alone."
  fr: "À la Briscola, les grandes cartes se mettent à valoir leur nombre. Les élèves additionnent avec astuce, trouvent ce que vaut le jeu entier et savent qui a gagné en comptant un seul tas."
  it: "A Briscola le carte grandi cominciano a valere il loro numero. Gli alunni sommano con furbizia, trovano quanto vale tutto il mazzo e sanno chi ha vinto contando un solo mazzetto."
ages: {from: 7, to: 10}
minutes: 45
pace: 6
skills: [addition, subtraction, strategy]
curriculum:
  - programme: common-core
    level: "2.OA.2"
  - programme: common-core
    level: "MP.7"
  - programme: common-core
    level: "MP.8"
  - programme: france
    level: "CE1, CE2"
    text:
      en: "Mental sums, complements and halves."
      fr: "Calcul mental : sommes, compléments et moitiés."
      it: "Calcolo a mente: somme, complementi e metà."
  - programme: italy
    level: "classe seconda, classe terza"
    text:
      en: "Mental sums, complements and halves."
      fr: "Calcul mental : sommes, compléments et moitiés."
      it: "Calcolo a mente: somme, complementi e metà."
materials:
  - en: "A tally sheet and a pencil for each table."
    fr: "Une feuille de relevé et un crayon par table."
    it: "Un foglio di conteggio e una matita per ogni tavolo."
model_written: yes
steps:
  - title:
      en: "Most cards wins"
      fr: "Le plus de cartes gagne"
      it: "Vince chi ha più carte"
    activity: play
    minutes: 11
    recipes: [briscola]
    tally: [score-1, score-2]
    do:
      en: "Show this trick, then pairs play one game and count their cards. They keep their piles for the next step."
      fr: "Montrez ce pli, puis les binômes font une partie et comptent leurs cartes. Ils gardent leurs tas pour la suite."
      it: "Mostrate questa presa, poi le coppie fanno una partita e contano le carte. Tengono i mazzetti per dopo."
    ask:
      en: "Yellow was led. Who takes this trick?"
      fr: "On a entamé en jaune. Qui remporte ce pli ?"
      it: "Si è aperto con il giallo. Chi fa questa presa?"
    expect:
      - en: "“The 8, it’s bigger.” It is not of the colour led."
        fr: "« Le 8, il est plus grand. » Il n’est pas de la couleur demandée."
        it: "«L’8, è più grande.» Non è del colore di uscita."
    conclude:
      en: "The highest card of the colour led takes the trick. At the end, the two piles always make 44 cards."
      fr: "La plus grande carte de la couleur demandée remporte le pli. À la fin, les deux tas font toujours 44 cartes."
      it: "Prende la carta più alta del colore di uscita. Alla fine i due mazzetti fanno sempre 44 carte."
    show:
      round:
        cards: "5Y 8B"
    claims:
      - round: {winners: [1]}
      - always: {measure: total-score, is: [44]}
  - title:
      en: "Cards are worth points"
      fr: "Les cartes valent des points"
      it: "Le carte valgono punti"
    activity: practise
    minutes: 9
    recipes: [briscola, briscola+card-points]
    names:
      - {en: "Counting cards", fr: "On compte les cartes", it: "Si contano le carte"}
      - {en: "Counting points", fr: "On compte les points", it: "Si contano i punti"}
    pattern: contrast
    varies:
      en: "The cards 5 to 10 score their value, and the others nothing."
      fr: "Les cartes de 5 à 10 valent leur nombre, les autres rien."
      it: "Le carte da 5 a 10 valgono il loro numero, le altre niente."
    stays:
      en: "The piles."
      fr: "Les tas."
      it: "I mazzetti."
    do:
      en: "Score this pile together and compare methods. Pairs then score their own piles, and write both scores on the board."
      fr: "Comptez ce tas ensemble et comparez les méthodes. Les binômes comptent ensuite leurs tas et écrivent les deux scores au tableau."
      it: "Contate insieme questo mazzetto e confrontate i metodi. Poi le coppie contano i propri e scrivono i due punteggi alla lavagna."
    ask:
      en: "What does this pile score? What is the easiest order to add in?"
      fr: "Combien vaut ce tas ? Dans quel ordre est-il le plus facile d’additionner ?"
      it: "Quanto vale questo mazzetto? In che ordine è più facile sommare?"
    expect:
      - en: "“10 and 5 make 15, then 9 and 7 make 16.”"
        fr: "« 10 et 5 font 15, puis 9 et 7 font 16. »"
        it: "«10 e 5 fanno 15, poi 9 e 7 fanno 16.»"
      - en: "“35.” The 3 and the 1 score nothing."
        fr: "« 35. » Le 3 et le 1 ne valent rien."
        it: "«35.» Il 3 e l’1 non valgono niente."
    conclude:
      en: "These 6 cards score 31, in whatever order we add them."
      fr: "Ces 6 cartes valent 31, quel que soit l’ordre dans lequel on les additionne."
      it: "Queste 6 carte valgono 31, in qualunque ordine le sommiamo."
    show:
      pile:
        cards: "10B 5Y 7P 3R 9R 1B"
    claims:
      - pile: {score: 6, recipe: briscola}
      - pile: {score: 31}
      - pile:
          cards: "6B 8Y 4R 9P 7R 2Y"
          score: 30
    worksheet:
      - ask:
          en: "Score this pile. Look for pairs that make 15."
          fr: "Compte les points de ce tas. Cherche des paires qui font 15."
          it: "Conta i punti di questo mazzetto. Cerca coppie che fanno 15."
        cards: "6B 8Y 4R 9P 7R 2Y"
        answer:
          en: "6 + 9 and 8 + 7: 30."
          fr: "6 + 9 et 8 + 7 : 30."
          it: "6 + 9 e 8 + 7: 30."
  - title:
      en: "What is the whole deck worth?"
      fr: "Combien vaut le jeu entier ?"
      it: "Quanto vale tutto il mazzo?"
    activity: discuss
    minutes: 9
    recipes: [briscola+card-points]
    pattern: generalisation
    varies:
      en: "Each table’s two scores."
      fr: "Les deux scores de chaque table."
      it: "I due punteggi di ogni tavolo."
    stays:
      en: "Their total."
      fr: "Leur total."
      it: "Il loro totale."
    do:
      en: "Add each table’s two scores. Then score one colour, pairing its cards from both ends. Tables with another total hunt for their slip."
      fr: "Additionnez les deux scores de chaque table. Puis comptez une seule couleur, en associant ses cartes par les deux bouts. Les tables qui ont un autre total cherchent leur erreur."
      it: "Sommate i due punteggi di ogni tavolo. Poi contate un solo colore, abbinando le carte dai due estremi. I tavoli con un altro totale cercano l’errore."
    ask:
      en: "What are the red cards worth? And the whole deck? How many points make you sure to win?"
      fr: "Combien valent les cartes rouges ? Et le jeu entier ? Avec combien de points es-tu sûr de gagner ?"
      it: "Quanto valgono le carte rosse? E tutto il mazzo? Con quanti punti sei sicuro di vincere?"
    expect:
      - en: "“5 and 10, 6 and 9, 7 and 8: three times 15.”"
        fr: "« 5 et 10, 6 et 9, 7 et 8 : trois fois 15. »"
        it: "«5 e 10, 6 e 9, 7 e 8: tre volte 15.»"
      - en: "“90 to win.” What has the other player then?"
        fr: "« 90 pour gagner. » Combien a l’autre, alors ?"
        it: "«90 per vincere.» E allora quanto ha l’altro?"
    conclude:
      en: "A colour is worth 45, so the deck is worth 180. More than half wins; exactly half is a tie."
      fr: "Une couleur vaut 45, donc le jeu vaut 180. Plus de la moitié, on gagne ; juste la moitié, c’est égalité."
      it: "Un colore vale 45, quindi il mazzo vale 180. Con più della metà si vince; con la metà esatta è pareggio."
    show:
      pile:
        cards: "5R 6R 7R 8R 9R 10R"
    claims:
      - pile: {score: 45}
      - always: {measure: total-score, is: [180]}
    worksheet:
      - ask:
          en: "You score 86. What does the other player score? Who wins?"
          fr: "Tu as 86 points. Combien en a l’autre ? Qui gagne ?"
          it: "Hai 86 punti. Quanti ne ha l’altro? Chi vince?"
        answer:
          en: "180 − 86 = 94: the other player wins."
          fr: "180 − 86 = 94 : c’est l’autre qui gagne."
          it: "180 − 86 = 94: vince l’altro."
  - title:
      en: "Count one pile only"
      fr: "On ne compte qu’un tas"
      it: "Si conta un solo mazzetto"
    activity: play
    minutes: 16
    recipes: [briscola+card-points]
    tally: [score-1, score-2]
    do:
      en: "Pairs play for points. At the end only the first player counts; the other works out their own score, then checks it with the cards."
      fr: "Les binômes jouent aux points. À la fin, seul le premier joueur compte ; l’autre calcule son score, puis le vérifie avec ses cartes."
      it: "Le coppie giocano a punti. Alla fine conta solo il primo giocatore; l’altro calcola il suo punteggio, poi lo verifica con le carte."
    ask:
      en: "Did you play differently, now that cards are worth points?"
      fr: "As-tu joué autrement, maintenant que les cartes valent des points ?"
      it: "Hai giocato in modo diverso, ora che le carte valgono punti?"
    expect:
      - en: "“When I can’t win the trick, I give a small card.”"
        fr: "« Quand je ne peux pas gagner le pli, je donne une petite carte. »"
        it: "«Quando non posso prendere, do una carta piccola.»"
    conclude:
      en: "One score gives the other. And choices matter: a robot that thinks about points wins about 9 games in 10 against one that plays at random."
      fr: "Un score donne l’autre. Et les choix comptent : un robot qui pense aux points gagne environ 9 parties sur 10 contre un robot qui joue au hasard."
      it: "Un punteggio dà l’altro. E le scelte contano: un robot che bada ai punti vince circa 9 partite su 10 contro uno che gioca a caso."
    show:
      results: {measures: [score-1]}
    claims:
      - mean: {measure: wins-1, from: 0.85, to: 0.95, bots: "casual,random"}
