format: 1
lesson: can-everyone-be-right
title:
  en: "Can everyone be right?"
  fr: "Tout le monde peut-il avoir raison ?"
  it: "Possono avere ragione tutti?"
text:
  en: "In short deals of Whist, pupils predict their own tricks. One small rule turns something rare into something impossible, and the class proves it."
  fr: "Dans de courtes donnes de Whist, les élèves prévoient leurs plis. Une petite règle rend impossible ce qui était rare, et la classe le démontre."
  it: "In brevi smazzate di Whist gli alunni prevedono le proprie prese. Una piccola regola rende impossibile ciò che era raro, e la classe lo dimostra."
ages: {from: 9, to: 11}
minutes: 45
pace: 7
skills: [chance, logic, addition, strategy]
curriculum:
  - programme: common-core
    level: "MP.3"
  - programme: common-core
    level: "MP.8"
  - programme: france
    level: "CM1, CM2"
    text:
      en: "Impossible, possible, certain; “a chances in b”."
      fr: "Impossible, possible, certain ; « a chances sur b »."
      it: "Impossibile, possibile, certo; «a possibilità su b»."
  - programme: italy
    level: "classe quarta, classe quinta"
    text:
      en: "Impossible, possible, certain; “a chances in b”."
      fr: "Impossible, possible, certain ; « a chances sur b »."
      it: "Impossibile, possibile, certo; «a possibilità su b»."
materials:
  - en: "A score sheet and a tally sheet for each table."
    fr: "Une feuille de scores et une feuille de relevé par table."
    it: "Un foglio dei punteggi e un foglio di conteggio per ogni tavolo."
  - en: "The class should already know tricks and trumps."
    fr: "La classe doit déjà connaître les plis et l’atout."
    it: "La classe deve già conoscere prese e briscola."
model_written: yes
steps:
  - title:
      en: "Say it before you play"
      fr: "On annonce avant de jouer"
      it: "Si dichiara prima di giocare"
    activity: explain
    minutes: 7
    recipes: [whist+hand-size=3]
    do:
      en: "Deal three cards face up to four pupils, and turn up a trump. The class helps each to bid, then plays the deal out and scores it."
      fr: "Distribuez trois cartes visibles à quatre élèves et retournez l’atout. La classe aide chacun à annoncer, puis joue la donne et compte les points."
      it: "Date tre carte scoperte a quattro alunni e girate la briscola. La classe aiuta ciascuno a dichiarare, poi gioca la smazzata e conta i punti."
    ask:
      en: "Which of your cards is certain to take a trick? Which is likely to?"
      fr: "Laquelle de tes cartes est certaine de faire un pli ? Laquelle a de bonnes chances ?"
      it: "Quale delle tue carte farà di certo una presa? Quale probabilmente?"
    expect:
      - en: "“I have bad cards, I’ll lose.” Bid 0: being right is what scores."
        fr: "« J’ai de mauvaises cartes, je vais perdre. » Annonce 0 : ce qui rapporte, c’est d’avoir raison."
        it: "«Ho carte brutte, perderò.» Dichiara 0: i punti si fanno indovinando."
    conclude:
      en: "A bid is a prediction. A right one earns points, even with no trick; a wrong one costs points."
      fr: "Une annonce est une prévision. Juste, elle rapporte des points, même sans aucun pli ; fausse, elle en coûte."
      it: "Una dichiarazione è una previsione. Se è giusta dà punti, anche senza prese; se è sbagliata ne toglie."
    show:
      rules: {}
  - title:
      en: "How many were right?"
      fr: "Combien ont vu juste ?"
      it: "Quanti hanno indovinato?"
    activity: practise
    minutes: 13
    recipes: [whist+hand-size=3]
    do:
      en: "Tables play three or four deals, changing the first player each time. For each deal they note the total of the bids, and how many players were right."
      fr: "Les tables jouent trois ou quatre donnes, en changeant de premier joueur. Pour chacune, elles notent le total des annonces et le nombre de joueurs qui ont vu juste."
      it: "I tavoli giocano tre o quattro smazzate, cambiando ogni volta il primo giocatore. Per ognuna annotano la somma delle dichiarazioni e quanti hanno indovinato."
    ask:
      en: "Did all four ever get it right? What did the bids add up to, that time?"
      fr: "Est-il arrivé que les quatre voient juste ? Quel était alors le total des annonces ?"
      it: "È mai successo che indovinassero tutti e quattro? Qual era la somma delle dichiarazioni, quella volta?"
    expect:
      - en: "“Never at our table, so it’s impossible.” Ask the other tables."
        fr: "« Jamais à notre table, donc c’est impossible. » Demandez aux autres tables."
        it: "«Al nostro tavolo mai, quindi è impossibile.» Chiedete agli altri tavoli."
    conclude:
      en: "It is possible, but rare: for the robots, a little under one deal in ten."
      fr: "C’est possible, mais rare : chez les robots, un peu moins d’une donne sur dix."
      it: "È possibile, ma raro: per i robot, poco meno di una smazzata su dieci."
    show:
      results: {measures: [exact-bids]}
    claims:
      - share: {measure: exact-bids, is: [4], from: 0.07, to: 0.1}
  - title:
      en: "The forbidden number"
      fr: "Le nombre interdit"
      it: "Il numero vietato"
    activity: practise
    minutes: 12
    recipes: [whist+hand-size=3, whist+hand-size=3+hook]
    pattern: contrast
    varies:
      en: "The last bidder may not make the bids add up to 3."
      fr: "Le dernier à annoncer ne peut pas amener le total à 3."
      it: "L’ultimo a dichiarare non può portare la somma a 3."
    stays:
      en: "Three cards each, and the scoring."
      fr: "Trois cartes chacun, et le compte des points."
      it: "Tre carte a testa, e il conto dei punti."
    do:
      en: "Work out the forbidden number for a few sets of bids. Then set a challenge: tables may play with their cards face up and help one another."
      fr: "Cherchez le nombre interdit pour quelques séries d’annonces. Puis lancez un défi : les tables peuvent jouer cartes visibles et s’entraider."
      it: "Trovate il numero vietato per qualche serie di dichiarazioni. Poi lanciate una sfida: i tavoli possono giocare a carte scoperte e aiutarsi."
    ask:
      en: "Can your table play a deal in which all four are right?"
      fr: "Votre table peut-elle réussir une donne où les quatre voient juste ?"
      it: "Il vostro tavolo riesce a fare una smazzata in cui indovinano tutti e quattro?"
    expect:
      - en: "“We nearly did it! Give us one more go.”"
        fr: "« On y était presque ! Encore un essai. »"
        it: "«Ci siamo quasi riusciti! Ancora una prova.»"
      - en: "“There is always a trick too many, or one missing.”"
        fr: "« Il y a toujours un pli en trop, ou il en manque un. »"
        it: "«C’è sempre una presa di troppo, o ne manca una.»"
    conclude:
      en: "Nobody manages it. Is it very hard, or is it impossible?"
      fr: "Personne n’y arrive. Est-ce très difficile, ou impossible ?"
      it: "Non ci riesce nessuno. È difficilissimo, o è impossibile?"
    show:
      rules: {}
    worksheet:
      - ask:
          en: "There are 3 tricks. The first three players bid 1, 0 and 1. What may the last player not bid?"
          fr: "Il y a 3 plis. Les trois premiers annoncent 1, 0 et 1. Quel nombre est interdit au dernier ?"
          it: "Le prese sono 3. I primi tre dichiarano 1, 0 e 1. Che cosa non può dichiarare l’ultimo?"
        answer:
          en: "1, because 1 + 0 + 1 + 1 = 3."
          fr: "1, car 1 + 0 + 1 + 1 = 3."
          it: "1, perché 1 + 0 + 1 + 1 = 3."
  - title:
      en: "Rare, or impossible?"
      fr: "Rare ou impossible ?"
      it: "Raro o impossibile?"
    activity: discuss
    minutes: 9
    recipes: [whist+hand-size=3, whist+hand-size=3+hook]
    pattern: contrast
    varies:
      en: "Whether the bids may add up to 3."
      fr: "Le droit d’arriver à un total de 3."
      it: "Se la somma delle dichiarazioni può fare 3."
    stays:
      en: "The tricks taken always add up to 3."
      fr: "Les plis remportés font toujours 3 en tout."
      it: "Le prese fatte sono sempre 3 in tutto."
    do:
      en: "Show more and more robot deals. Then put the robots away, and ask tables for a reason that would convince anyone."
      fr: "Montrez de plus en plus de donnes de robots. Puis rangez les robots, et demandez aux tables une raison qui convaincrait n’importe qui."
      it: "Mostrate sempre più smazzate dei robot. Poi mettete via i robot, e chiedete ai tavoli una ragione che convinca chiunque."
    ask:
      en: "The robots never managed it either. Does that prove that it is impossible?"
      fr: "Les robots n’y sont jamais arrivés non plus. Cela prouve-t-il que c’est impossible ?"
      it: "Nemmeno i robot ci sono mai riusciti. Questo dimostra che è impossibile?"
    expect:
      - en: "“Yes, they tried so many times.” Some tables never saw it under the first rule either."
        fr: "« Oui, ils ont essayé tant de fois. » Certaines tables ne l’avaient pas vu non plus avec la première règle."
        it: "«Sì, hanno provato tantissime volte.» Anche con la prima regola alcuni tavoli non l’avevano mai visto."
      - en: "“If we were all right, the bids would make 3.”"
        fr: "« Si on avait tous raison, les annonces feraient 3. »"
        it: "«Se avessimo tutti ragione, le dichiarazioni farebbero 3.»"
    conclude:
      en: "If everyone were right, the bids would add up to the 3 tricks, and that is forbidden. So someone must be wrong. Trying suggests it; the reason proves it."
      fr: "Si tout le monde avait raison, les annonces feraient en tout les 3 plis, ce qui est interdit. Donc quelqu’un se trompe forcément. Les essais le suggèrent ; le raisonnement le prouve."
      it: "Se tutti avessero ragione, le dichiarazioni darebbero le 3 prese, e questo è vietato. Quindi qualcuno sbaglia per forza. Le prove lo suggeriscono; il ragionamento lo dimostra."
    show:
      comparison: {measures: [exact-bids]}
    claims:
      - always: {measure: exact-bids, is: [0, 1, 2, 3]}
      - always: {is: [3]}
    worksheet:
      - ask:
          en: "Explain why all four players cannot be right under the new rule."
          fr: "Explique pourquoi les quatre joueurs ne peuvent pas tous avoir raison avec la nouvelle règle."
          it: "Spiega perché con la nuova regola i quattro giocatori non possono avere tutti ragione."
        answer:
          en: "The tricks add up to 3 and the bids do not, so at least one bid differs from its tricks."
          fr: "Les plis font 3 en tout, pas les annonces : au moins une annonce diffère donc de ses plis."
          it: "Le prese in tutto sono 3 e le dichiarazioni no, quindi almeno una dichiarazione è diversa dalle sue prese."
  - title:
      en: "And with five cards?"
      fr: "Et avec cinq cartes ?"
      it: "E con cinque carte?"
    activity: predict
    minutes: 4
    recipes: [whist+hand-size=3+hook, whist+hand-size=5+hook]
    names:
      - {en: "3 cards each", fr: "3 cartes chacun", it: "3 carte a testa"}
      - {en: "5 cards each", fr: "5 cartes chacun", it: "5 carte a testa"}
    pattern: generalisation
    varies:
      en: "The number of tricks."
      fr: "Le nombre de plis."
      it: "Il numero delle prese."
    stays:
      en: "The bids may not add up to it."
      fr: "Les annonces ne peuvent pas l’égaler."
      it: "Le dichiarazioni non possono uguagliarlo."
    ask:
      en: "Do we need to play to know whether everyone can be right?"
      fr: "Faut-il jouer pour savoir si tout le monde peut avoir raison ?"
      it: "Serve giocare per sapere se possono avere ragione tutti?"
    expect:
      - en: "“No, it’s the same reason with 5.”"
        fr: "« Non, c’est la même raison avec 5. »"
        it: "«No, è la stessa ragione con 5.»"
    conclude:
      en: "The reason works for any number of cards, and any number of players."
      fr: "Le raisonnement vaut pour n’importe quel nombre de cartes et de joueurs."
      it: "Il ragionamento vale per qualsiasi numero di carte e di giocatori."
    show:
      comparison: {measures: [exact-bids]}
    claims:
      - always: {measure: exact-bids, is: [0, 1, 2, 3]}
