format: 1
lesson: always-eleven
title:
  en: "Why always 11?"
  fr: "Pourquoi toujours 11 ?"
  it: "Perché sempre 11?"
text:
  en: "The same Tressette piles are scored by cards, by eights, with the last trick, then in thirds. Every table’s total comes to 11, and the class finds out why."
  fr: "On compte les mêmes tas de Tressette aux cartes, aux huit, avec le dernier pli, puis en tiers. À chaque table le total fait 11, et la classe cherche pourquoi."
  it: "Gli stessi mazzetti di Tressette si contano a carte, con gli otto, con l’ultima presa, poi in terzi. A ogni tavolo il totale fa 11, e la classe scopre perché."
ages: {from: 8, to: 11}
minutes: 45
pace: 6
skills: [fractions, addition, logic]
curriculum:
  - programme: common-core
    level: "3.NF.1"
  - programme: common-core
    level: "3.NF.2"
  - programme: common-core
    level: "4.NF.3"
  - programme: common-core
    level: "MP.3"
  - programme: common-core
    level: "MP.8"
  - programme: france
    level: "CM1"
    text:
      en: "Placing a fraction between two consecutive whole numbers."
      fr: "Encadrer une fraction par deux nombres entiers consécutifs."
      it: "Collocare una frazione tra due numeri interi consecutivi."
  - programme: italy
    level: "classe quarta"
    text:
      en: "Placing a fraction between two consecutive whole numbers."
      fr: "Encadrer une fraction par deux nombres entiers consécutifs."
      it: "Collocare una frazione tra due numeri interi consecutivi."
materials:
  - en: "A score sheet for each pair."
    fr: "Une feuille de scores par binôme."
    it: "Un foglio dei punteggi per ogni coppia."
  - en: "The class should already have played a game with tricks."
    fr: "La classe doit avoir déjà joué à un jeu de plis."
    it: "La classe deve aver già provato un gioco di prese."
model_written: yes
steps:
  - title:
      en: "Play, and keep your piles"
      fr: "On joue, et on garde ses tas"
      it: "Si gioca, e si tengono i mazzetti"
    activity: play
    minutes: 12
    recipes: [tressette]
    tally: []
    do:
      en: "Pairs play one game and count their cards. They note who took the last trick, and leave both piles as they are: these serve for the whole lesson."
      fr: "Chaque binôme fait une partie et compte ses cartes. On note qui a pris le dernier pli et on laisse les deux tas tels quels : ils serviront toute la séance."
      it: "Ogni coppia fa una partita e conta le carte. Si annota chi ha fatto l’ultima presa e si lasciano i due mazzetti così come sono: serviranno per tutta la lezione."
    ask:
      en: "If you know your score, can you find the other player’s without counting?"
      fr: "Si tu connais ton score, peux-tu trouver celui de l’autre sans compter ?"
      it: "Se conosci il tuo punteggio, puoi trovare quello dell’altro senza contare?"
    expect:
      - en: "“They have all the cards that I don’t.”"
        fr: "« L’autre a toutes les cartes que je n’ai pas. »"
        it: "«L’altro ha tutte le carte che non ho io.»"
    conclude:
      en: "The two scores always add up to 44, the whole deck."
      fr: "Les deux scores font toujours 44 : tout le jeu."
      it: "I due punteggi fanno sempre 44: tutto il mazzo."
    show:
      rules: {}
    claims:
      - always: {measure: total-score, is: [44]}
  - title:
      en: "Eights"
      fr: "Les huit"
      it: "Gli otto"
    activity: practise
    minutes: 4
    recipes: [tressette, tressette+eights]
    names:
      - {en: "Cards", fr: "Les cartes", it: "Le carte"}
      - {en: "Eights", fr: "Les huit", it: "Gli otto"}
    pattern: separation
    varies:
      en: "What scores: a point for each 8, and one for most cards."
      fr: "Ce qui rapporte : un point par 8, et un pour le plus de cartes."
      it: "Che cosa dà punti: uno per ogni 8 e uno per chi ha più carte."
    stays:
      en: "The piles."
      fr: "Les tas."
      it: "I mazzetti."
    do:
      en: "Score the projected pile together, then each pair scores its own piles again."
      fr: "Comptez ensemble le tas projeté, puis chaque binôme recompte ses tas."
      it: "Contate insieme il mazzetto proiettato, poi ogni coppia riconta i suoi."
    ask:
      en: "What does this pile score now?"
      fr: "Combien vaut ce tas, maintenant ?"
      it: "Quanto vale questo mazzetto, adesso?"
    expect:
      - en: "“16, for the two 8s.” An 8 is worth one point, not eight."
        fr: "« 16, pour les deux 8. » Un 8 vaut un point, pas huit."
        it: "«16, per i due 8.» Un 8 vale un punto, non otto."
    conclude:
      en: "Its 14 cards now score 2. A table shares 5 points, or only 4 when both have as many cards."
      fr: "Ses 14 cartes valent maintenant 2. Une table se partage 5 points, ou seulement 4 si chacun a autant de cartes."
      it: "Le sue 14 carte ora valgono 2. Un tavolo si divide 5 punti, o solo 4 se i due hanno lo stesso numero di carte."
    show:
      pile:
        cards: "8B 8R 5B 6B 7Y 9Y 10Y 5P 9R 10R 0B 2Y 3P 4R"
        taken_last: yes
    claims:
      - pile: {score: 14, recipe: tressette}
      - pile: {score: 2}
      - always: {measure: total-score, is: [4, 5]}
  - title:
      en: "The last trick"
      fr: "Le dernier pli"
      it: "L’ultima presa"
    activity: practise
    minutes: 3
    recipes: [tressette+eights, tressette+last-trick]
    names:
      - {en: "Eights", fr: "Les huit", it: "Gli otto"}
      - {en: "Last trick", fr: "Le dernier pli", it: "L’ultima presa"}
    pattern: separation
    varies:
      en: "One more point, for the last trick."
      fr: "Un point de plus, pour le dernier pli."
      it: "Un punto in più, per l’ultima presa."
    stays:
      en: "The piles, and the other points."
      fr: "Les tas et les autres points."
      it: "I mazzetti e gli altri punti."
    do:
      en: "Pairs add the point. Count the tables that are now tied."
      fr: "Les binômes ajoutent ce point. Comptez les tables à égalité."
      it: "Le coppie aggiungono il punto. Contate i tavoli in parità."
    ask:
      en: "This pile took the last trick. What does it score, and who wins?"
      fr: "Ce tas a pris le dernier pli. Combien vaut-il, et qui gagne ?"
      it: "Questo mazzetto ha fatto l’ultima presa. Quanto vale, e chi vince?"
    expect:
      - en: "“3 each: nobody wins!”"
        fr: "« 3 partout : personne ne gagne ! »"
        it: "«3 a 3: non vince nessuno!»"
    conclude:
      en: "It scores 3, like the other pile. 6 points can be shared equally, and about one game in four is now tied."
      fr: "Il vaut 3, comme l’autre tas. 6 points se partagent en deux parts égales, et environ une partie sur quatre finit à égalité."
      it: "Vale 3, come l’altro mazzetto. 6 punti si dividono in parti uguali, e circa una partita su quattro finisce pari."
    show:
      pile:
        cards: "8B 8R 5B 6B 7Y 9Y 10Y 5P 9R 10R 0B 2Y 3P 4R"
        taken_last: yes
    claims:
      - pile: {score: 3}
      - always: {measure: total-score, is: [5, 6]}
      - mean: {measure: ties, from: 0.2, to: 0.3}
  - title:
      en: "Thirds"
      fr: "Les tiers"
      it: "I terzi"
    activity: explain
    minutes: 8
    recipes: [tressette+last-trick, tressette+thirds]
    names:
      - {en: "Last trick", fr: "Le dernier pli", it: "L’ultima presa"}
      - {en: "Thirds", fr: "Les tiers", it: "I terzi"}
    pattern: separation
    varies:
      en: "Each 5, 6, 7, 9 and 10 is worth 1/3, in place of the point for most cards."
      fr: "Chaque 5, 6, 7, 9 et 10 vaut 1/3, à la place du point pour le plus de cartes."
      it: "Ogni 5, 6, 7, 9 e 10 vale 1/3, al posto del punto per chi ha più carte."
    stays:
      en: "The piles, the eights and the last trick."
      fr: "Les tas, les huit et le dernier pli."
      it: "I mazzetti, gli otto e l’ultima presa."
    do:
      en: "Let pupils search on their slates first. Then group the thirds in threes, and show the bars and the number line. Round down only at the very end."
      fr: "Laissez d’abord chercher sur l’ardoise. Puis groupez les tiers par trois et montrez les barres et la droite graduée. N’arrondissez qu’à la toute fin."
      it: "Lasciate prima cercare sul quaderno. Poi raggruppate i terzi a tre a tre e mostrate le barre e la linea dei numeri. Arrotondate solo alla fine."
    ask:
      en: "How many whole points can you make with this pile? What is left over?"
      fr: "Combien de points entiers peux-tu faire avec ce tas ? Que reste-t-il ?"
      it: "Quanti punti interi puoi fare con questo mazzetto? Che cosa avanza?"
    expect:
      - en: "“Three of those cards make one point.”"
        fr: "« Trois de ces cartes font un point. »"
        it: "«Tre di quelle carte fanno un punto.»"
      - en: "“It is nearly 6, so 6.” In this game, an unfinished point is lost."
        fr: "« C’est presque 6, donc 6. » Dans ce jeu, un point inachevé est perdu."
        it: "«È quasi 6, quindi 6.» In questo gioco un punto incompleto si perde."
    conclude:
      en: "Two eights, the last trick and eight thirds make 17/3 = 5 + 2/3. That lies between 5 and 6, and scores 5."
      fr: "Deux huit, le dernier pli et huit tiers font 17/3 = 5 + 2/3. C’est entre 5 et 6, et cela compte 5."
      it: "Due otto, l’ultima presa e otto terzi fanno 17/3 = 5 + 2/3. Sta tra 5 e 6, e conta 5."
    show:
      pile:
        cards: "8B 8R 5B 6B 7Y 9Y 10Y 5P 9R 10R 0B 2Y 3P 4R"
        taken_last: yes
    claims:
      - pile: {total: 17/3, score: 5}
      - pile:
          cards: "8Y 5R 6R 7R 9B 1B"
          total: 7/3
          score: 2
    worksheet:
      - ask:
          en: "This pile did not take the last trick. Write its points as a fraction, then its score."
          fr: "Ce tas n’a pas pris le dernier pli. Écris ses points sous forme de fraction, puis son score."
          it: "Questo mazzetto non ha fatto l’ultima presa. Scrivi i suoi punti come frazione, poi il punteggio."
        cards: "8Y 5R 6R 7R 9B 1B"
        answer:
          en: "7/3 = 2 + 1/3, which scores 2."
          fr: "7/3 = 2 + 1/3, qui compte 2."
          it: "7/3 = 2 + 1/3, che conta 2."
  - title:
      en: "Every table’s total"
      fr: "Le total de chaque table"
      it: "Il totale di ogni tavolo"
    activity: practise
    minutes: 5
    recipes: [tressette+thirds]
    tally: []
    do:
      en: "Pairs score their own piles in thirds, keep the leftover cards in view, and add their two scores. Tap in the totals. A table that does not find 11 checks its count with a neighbour."
      fr: "Les binômes comptent leurs tas en tiers, laissent en vue les cartes qui restent et additionnent leurs deux scores. Saisissez les totaux. Une table qui ne trouve pas 11 vérifie avec une voisine."
      it: "Le coppie contano i mazzetti in terzi, lasciano in vista le carte che avanzano e sommano i due punteggi. Inserite i totali. Un tavolo che non trova 11 ricontrolla con i vicini."
    ask:
      en: "Add your two scores. What do you notice across the class?"
      fr: "Additionnez vos deux scores. Que remarquez-vous dans la classe ?"
      it: "Sommate i due punteggi. Che cosa notate in tutta la classe?"
    expect:
      - en: "“Everyone has 11!”"
        fr: "« Tout le monde a 11 ! »"
        it: "«Tutti hanno 11!»"
    conclude:
      en: "Different piles, and yet 11 at every table, and in every robot game. Seeing it often does not yet tell us why."
      fr: "Des tas différents, et pourtant 11 à chaque table, et dans chaque partie des robots. Le voir souvent ne dit pas encore pourquoi."
      it: "Mazzetti diversi, eppure 11 a ogni tavolo e in ogni partita dei robot. Vederlo tante volte non ci dice ancora perché."
    show:
      results: {measures: [total-score]}
    claims:
      - always: {measure: total-score, is: [11]}
  - title:
      en: "Where do the lost thirds go?"
      fr: "Où passent les tiers perdus ?"
      it: "Dove finiscono i terzi persi?"
    activity: discuss
    minutes: 7
    recipes: [tressette+thirds]
    pattern: generalisation
    varies:
      en: "How the cards are shared, from table to table."
      fr: "Le partage des cartes, d’une table à l’autre."
      it: "Come sono divise le carte, da un tavolo all’altro."
    stays:
      en: "What the whole deck is worth."
      fr: "Ce que vaut le jeu entier."
      it: "Quanto vale il mazzo intero."
    do:
      en: "Work out what the whole deck is worth. Then list on the board each table’s leftover thirds: 2 and 0, 1 and 1, or 0 and 2."
      fr: "Calculez ce que vaut le jeu entier. Puis notez au tableau les tiers qui restent à chaque table : 2 et 0, 1 et 1, ou 0 et 2."
      it: "Calcolate quanto vale il mazzo intero. Poi scrivete alla lavagna i terzi che avanzano a ogni tavolo: 2 e 0, 1 e 1, oppure 0 e 2."
    ask:
      en: "Why is it always 11? Could there ever be a tie?"
      fr: "Pourquoi toujours 11 ? Peut-il y avoir égalité ?"
      it: "Perché sempre 11? Si può mai pareggiare?"
    expect:
      - en: "“We could each have two thirds left.” Then the other 16 would have to make groups of three: try it."
        fr: "« Il pourrait nous rester deux tiers chacun. » Les 16 autres devraient alors se grouper par trois : essayez."
        it: "«Potrebbero avanzare due terzi a testa.» Allora gli altri 16 dovrebbero formare gruppi di tre: provate."
      - en: "“11 is odd, you can’t split it.”"
        fr: "« 11 est impair, on ne peut pas le partager. »"
        it: "«11 è dispari, non si può dividere a metà.»"
    conclude:
      en: "The deck and the last trick are worth 11 + 2/3. However the cards are shared, exactly two thirds are left over, so 11 points remain. 11 is odd: nobody ever ties."
      fr: "Le jeu et le dernier pli valent 11 + 2/3. Quel que soit le partage, il reste exactement deux tiers, donc 11 points sont marqués. 11 est impair : il n’y a jamais d’égalité."
      it: "Il mazzo e l’ultima presa valgono 11 + 2/3. Comunque si dividano le carte, avanzano esattamente due terzi, quindi restano 11 punti. 11 è dispari: non si pareggia mai."
    claims:
      - pile:
          cards: "5B 5Y 5P 5R 6B 6Y 6P 6R 7B 7Y 7P 7R 8B 8Y 8P 8R 9B 9Y 9P 9R 10B 10Y 10P 10R"
          taken_last: yes
          total: 35/3
          score: 11
      - never_ties: {}
    worksheet:
      - ask:
          en: "With thirds, your opponent scores 4. What do you score?"
          fr: "Avec des tiers, ton adversaire marque 4. Combien marques-tu ?"
          it: "Con i terzi, il tuo avversario fa 4 punti. Quanti ne fai tu?"
        answer:
          en: "7, because 4 + 7 = 11."
          fr: "7, car 4 + 7 = 11."
          it: "7, perché 4 + 7 = 11."
  - title:
      en: "And with quarters?"
      fr: "Et avec des quarts ?"
      it: "E con i quarti?"
    activity: predict
    minutes: 6
    recipes: [tressette+thirds, tressette+fraction=4]
    names:
      - {en: "Thirds", fr: "Les tiers", it: "I terzi"}
      - {en: "Quarters", fr: "Les quarts", it: "I quarti"}
    pattern: contrast
    varies:
      en: "The same cards are worth 1/4 instead of 1/3."
      fr: "Les mêmes cartes valent 1/4 au lieu de 1/3."
      it: "Le stesse carte valgono 1/4 invece di 1/3."
    stays:
      en: "The piles, and rounding down."
      fr: "Les tas et l’arrondi vers le bas."
      it: "I mazzetti e l’arrotondamento per difetto."
    do:
      en: "Take predictions. Pairs regroup their cards in fours and call out their totals; then show the robots."
      fr: "Recueillez les prévisions. Les binômes regroupent leurs cartes par quatre et annoncent leur total ; montrez ensuite les robots."
      it: "Raccogliete le previsioni. Le coppie raggruppano le carte a quattro a quattro e dicono il totale; poi mostrate i robot."
    ask:
      en: "With quarters, will every table have the same total again?"
      fr: "Avec des quarts, toutes les tables auront-elles encore le même total ?"
      it: "Con i quarti, tutti i tavoli avranno ancora lo stesso totale?"
    expect:
      - en: "“More than 11, because 4 is more than 3.” Draw a third and a quarter of the same bar."
        fr: "« Plus de 11, parce que 4 est plus grand que 3. » Dessinez un tiers et un quart d’une même barre."
        it: "«Più di 11, perché 4 è più di 3.» Disegnate un terzo e un quarto della stessa barra."
      - en: "“Always 10.”"
        fr: "« Toujours 10. »"
        it: "«Sempre 10.»"
    conclude:
      en: "The total is 9 or 10. Either nothing is left over, about one game in four, or the leftovers make a whole point, which is lost. Ties are back."
      fr: "Le total vaut 9 ou 10. Soit il ne reste rien, environ une partie sur quatre, soit les restes font un point entier, qui est perdu. Les égalités reviennent."
      it: "Il totale è 9 o 10. O non avanza nulla, circa una partita su quattro, oppure gli avanzi fanno un punto intero, che va perso. Tornano i pareggi."
    show:
      comparison: {measures: [total-score, ties]}
    claims:
      - always: {measure: total-score, is: [9, 10]}
      - share: {measure: total-score, is: [10], from: 0.2, to: 0.3}
      - higher: {measure: ties}
    worksheet:
      - ask:
          en: "With quarters, you have one quarter left over. How many does your opponent have left?"
          fr: "Avec des quarts, il te reste un quart. Combien en reste-t-il à ton adversaire ?"
          it: "Con i quarti, ti avanza un quarto. Quanti ne avanzano al tuo avversario?"
        answer:
          en: "Three: together the leftovers make a whole point, and the total is 9."
          fr: "Trois : ensemble, les restes font un point entier, et le total vaut 9."
          it: "Tre: insieme gli avanzi fanno un punto intero, e il totale è 9."
