format: 1
lesson: hidden-cards
title:
  en: "More cards down, a longer game?"
  fr: "Plus de cartes cachées, une partie plus longue ?"
  it: "Più carte coperte, partita più lunga?"
text:
  en: "Only one number changes in Bataille: the cards laid face down. The class predicts, collects its own data, and gets a surprise."
  fr: "Un seul nombre change dans la Bataille : celui des cartes cachées. La classe prédit, recueille ses données et a une surprise."
  it: "Nella Battaglia cambia un solo numero: quello delle carte coperte. La classe prevede, raccoglie i suoi dati e ha una sorpresa."
ages: {from: 6, to: 9}
minutes: 45
pace: 4
skills: [counting, data, chance]
curriculum:
  - programme: common-core
    level: "1.MD.4"
  - programme: common-core
    level: "2.MD.10"
  - programme: common-core
    level: "MP.3"
  - programme: france
    level: "CE1, CE2"
    text:
      en: "Collecting data and reading a chart."
      fr: "Recueillir des données et lire un diagramme."
      it: "Raccogliere dati e leggere un grafico."
  - programme: italy
    level: "classe seconda, classe terza"
    text:
      en: "Collecting data and reading a chart."
      fr: "Recueillir des données et lire un diagramme."
      it: "Raccogliere dati e leggere un grafico."
materials:
  - en: "A tally sheet and a pencil for each table."
    fr: "Une feuille de relevé et un crayon par table."
    it: "Un foglio di conteggio e una matita per ogni tavolo."
  - en: "The class should already know Bataille."
    fr: "La classe doit déjà connaître la Bataille."
    it: "La classe deve già conoscere la Battaglia."
model_written: yes
steps:
  - title:
      en: "None, two or four"
      fr: "Zéro, deux ou quatre"
      it: "Zero, due o quattro"
    activity: predict
    minutes: 7
    recipes: [bataille+small-deck+face-down=0, bataille+small-deck, bataille+small-deck+face-down=4]
    names:
      - {en: "None face down", fr: "Aucune carte cachée", it: "Nessuna carta coperta"}
      - {en: "2 face down", fr: "2 cartes cachées", it: "2 carte coperte"}
      - {en: "4 face down", fr: "4 cartes cachées", it: "4 carte coperte"}
    pattern: separation
    varies:
      en: "The cards laid face down in a battle: 0, 2 or 4."
      fr: "Les cartes cachées dans une bataille : 0, 2 ou 4."
      it: "Le carte coperte in una battaglia: 0, 2 o 4."
    stays:
      en: "The deck, and the highest card wins."
      fr: "Le jeu de cartes, et la plus grande carte gagne."
      it: "Il mazzo, e vince la carta più alta."
    do:
      en: "Act out a battle under each rule. Each pupil writes down a prediction and a reason."
      fr: "Mimez une bataille avec chaque règle. Chaque élève écrit sa prévision et sa raison."
      it: "Mimate una battaglia con ogni regola. Ogni alunno scrive una previsione e un perché."
    ask:
      en: "Which rule makes the longest games?"
      fr: "Quelle règle donne les parties les plus longues ?"
      it: "Quale regola dà le partite più lunghe?"
    expect:
      - en: "“Four: it takes longer to lay them down.”"
        fr: "« Quatre : ça prend plus de temps de les poser. »"
        it: "«Quattro: ci vuole di più a metterle giù.»"
      - en: "“It changes nothing, we don’t even see them.”"
        fr: "« Ça ne change rien, on ne les voit même pas. »"
        it: "«Non cambia niente, non si vedono nemmeno.»"
    conclude:
      en: "To find out, we change this one number and nothing else, and we all count rounds in the same way."
      fr: "Pour le savoir, on change ce seul nombre et rien d’autre, et on compte tous les tours de la même façon."
      it: "Per scoprirlo cambiamo solo questo numero, e contiamo tutti i turni allo stesso modo."
    show:
      rules: {}
    worksheet:
      - ask:
          en: "I think that the longest games will have … cards face down, because…"
          fr: "Je pense que les parties les plus longues auront … cartes cachées, parce que…"
          it: "Penso che le partite più lunghe avranno … carte coperte, perché…"
        answer:
          en: "Any reasoned prediction. The longest have none."
          fr: "Toute prévision argumentée. Les plus longues n’en ont aucune."
          it: "Qualsiasi previsione motivata. Le più lunghe non ne hanno nessuna."
  - title:
      en: "Three teams of researchers"
      fr: "Trois équipes de chercheurs"
      it: "Tre squadre di ricercatori"
    activity: play
    minutes: 18
    recipes: [bataille+small-deck+face-down=0, bataille+small-deck, bataille+small-deck+face-down=4]
    names:
      - {en: "None face down", fr: "Aucune carte cachée", it: "Nessuna carta coperta"}
      - {en: "2 face down", fr: "2 cartes cachées", it: "2 carte coperte"}
      - {en: "4 face down", fr: "4 cartes cachées", it: "4 carte coperte"}
    pattern: separation
    varies:
      en: "Each third of the class has its own number."
      fr: "Chaque tiers de la classe a son nombre."
      it: "Ogni terzo della classe ha il suo numero."
    stays:
      en: "How rounds are counted: a battle is part of its round."
      fr: "La façon de compter : une bataille fait partie de son tour."
      it: "Il modo di contare: una battaglia fa parte del suo turno."
    do:
      en: "Pairs tally their rounds in fives, bring you the result, and start again with the same rule. Note any game that is still going at the end."
      fr: "Les binômes comptent leurs tours par paquets de cinq, vous apportent le résultat et recommencent avec la même règle. Notez les parties encore en cours à la fin."
      it: "Le coppie contano i turni a gruppi di cinque, vi portano il risultato e ricominciano con la stessa regola. Annotate le partite ancora in corso alla fine."
    ask:
      en: "Which team brings in the most results?"
      fr: "Quelle équipe apporte le plus de résultats ?"
      it: "Quale squadra porta più risultati?"
    expect:
      - en: "“We have finished three already, and they are still on their first!”"
        fr: "« On en a déjà fini trois, et eux sont encore à la première ! »"
        it: "«Noi ne abbiamo già finite tre, e loro sono ancora alla prima!»"
    conclude:
      en: "Games vary a lot, even under one rule. One game is not enough to decide."
      fr: "Les parties varient beaucoup, même avec une seule règle. Une partie ne suffit pas pour décider."
      it: "Le partite variano molto, anche con la stessa regola. Una partita sola non basta per decidere."
    show:
      results: {}
  - title:
      en: "Our games, and the robots’"
      fr: "Nos parties et celles des robots"
      it: "Le nostre partite e quelle dei robot"
    activity: observe
    minutes: 10
    recipes: [bataille+small-deck+face-down=0, bataille+small-deck, bataille+small-deck+face-down=4]
    names:
      - {en: "None face down", fr: "Aucune carte cachée", it: "Nessuna carta coperta"}
      - {en: "2 face down", fr: "2 cartes cachées", it: "2 carte coperte"}
      - {en: "4 face down", fr: "4 cartes cachées", it: "4 carte coperte"}
    pattern: separation
    varies:
      en: "The cards face down."
      fr: "Les cartes cachées."
      it: "Le carte coperte."
    stays:
      en: "The deals."
      fr: "Les distributions."
      it: "Le distribuzioni."
    do:
      en: "Put each team’s results in order and circle the middle one. Then show more and more robot games."
      fr: "Rangez les résultats de chaque équipe et entourez celui du milieu. Puis montrez de plus en plus de parties de robots."
      it: "Mettete in ordine i risultati di ogni squadra e cerchiate quello centrale. Poi mostrate sempre più partite dei robot."
    ask:
      en: "Where do most of each team’s games lie? Was your prediction right?"
      fr: "Où se trouvent la plupart des parties de chaque équipe ? Ta prévision était-elle juste ?"
      it: "Dove sta la maggior parte delle partite di ogni squadra? La tua previsione era giusta?"
    expect:
      - en: "“But one game with four was really long.” Is it the usual case?"
        fr: "« Mais une partie à quatre était très longue. » Est-ce le cas habituel ?"
        it: "«Ma una partita con quattro è stata lunghissima.» È il caso più comune?"
    conclude:
      en: "More cards face down make shorter games. The middle game has about 46 rounds with none, 19 with two and 11 with four."
      fr: "Plus on cache de cartes, plus les parties sont courtes. La partie du milieu a environ 46 tours sans carte cachée, 19 avec deux et 11 avec quatre."
      it: "Più carte si coprono, più le partite sono corte. La partita centrale ha circa 46 turni con zero, 19 con due e 11 con quattro."
    show:
      comparison: {}
    claims:
      - lower: {recipe: bataille+small-deck}
      - lower: {than: bataille+small-deck}
      - median: {from: 42, to: 51, recipe: bataille+small-deck+face-down=0}
      - median: {from: 17, to: 21, recipe: bataille+small-deck}
      - median: {from: 10, to: 13}
  - title:
      en: "Why? And with eight?"
      fr: "Pourquoi ? Et avec huit ?"
      it: "Perché? E con otto?"
    activity: discuss
    minutes: 10
    recipes: [bataille+small-deck+face-down=4, bataille+small-deck+face-down=8]
    names:
      - {en: "4 face down", fr: "4 cartes cachées", it: "4 carte coperte"}
      - {en: "8 face down", fr: "8 cartes cachées", it: "8 carte coperte"}
    pattern: separation
    varies:
      en: "4 cards face down, or 8."
      fr: "4 cartes cachées, ou 8."
      it: "4 carte coperte, oppure 8."
    stays:
      en: "Ten cards each at the start."
      fr: "Dix cartes chacun au départ."
      it: "Dieci carte a testa all’inizio."
    do:
      en: "Give two pupils ten cards each and act out a battle with four face down. Count what the loser has left. Predict for eight before showing it."
      fr: "Donnez dix cartes à deux élèves et mimez une bataille à quatre cartes cachées. Comptez ce qui reste au perdant. Faites prédire pour huit avant de montrer."
      it: "Date dieci carte a testa a due alunni e mimate una battaglia con quattro coperte. Contate quante ne restano a chi perde. Fate prevedere per otto prima di mostrare."
    ask:
      en: "How many cards does a lost battle cost? What if eight went face down?"
      fr: "Combien de cartes coûte une bataille perdue ? Et si on en cachait huit ?"
      it: "Quante carte costa una battaglia persa? E se se ne coprissero otto?"
    expect:
      - en: "“Six: the first one, the four hidden ones and the last.”"
        fr: "« Six : la première, les quatre cachées et la dernière. »"
        it: "«Sei: la prima, le quattro coperte e l’ultima.»"
      - en: "“With eight, you could lose everything at once!”"
        fr: "« Avec huit, on peut tout perdre d’un coup ! »"
        it: "«Con otto puoi perdere tutto in un colpo!»"
    conclude:
      en: "Big battles move many cards at once, so someone soon has none. With eight, about one game in six is over in a single round."
      fr: "Les grosses batailles déplacent beaucoup de cartes d’un coup : quelqu’un n’en a vite plus. Avec huit, environ une partie sur six se termine en un seul tour."
      it: "Le battaglie grosse spostano molte carte in un colpo, così qualcuno resta presto senza. Con otto, circa una partita su sei finisce in un solo turno."
    show:
      comparison: {}
    claims:
      - lower: {}
      - share: {is: [1], from: 0.14, to: 0.19}
    worksheet:
      - ask:
          en: "You have 10 cards, and lose a battle with 2 cards face down. How many have you left?"
          fr: "Tu as 10 cartes et tu perds une bataille à 2 cartes cachées. Combien t’en reste-t-il ?"
          it: "Hai 10 carte e perdi una battaglia con 2 carte coperte. Quante te ne restano?"
        answer:
          en: "6: you lose 1 + 2 + 1 = 4 cards."
          fr: "6 : tu perds 1 + 2 + 1 = 4 cartes."
          it: "6: perdi 1 + 2 + 1 = 4 carte."
