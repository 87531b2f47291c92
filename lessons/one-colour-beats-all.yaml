format: 1
lesson: one-colour-beats-all
title:
  en: "One colour beats them all"
  fr: "Une couleur les bat toutes"
  it: "Un colore li batte tutti"
text:
  en: "The class meets a trump in Briscola, finds it again in Triomphe and Whist, and puts into words an order that looks at colour first and number second."
  fr: "La classe découvre l’atout à la Briscola, le retrouve à la Triomphe et au Whist, et met en mots un ordre qui regarde d’abord la couleur, puis le nombre."
  it: "La classe incontra la briscola, la ritrova nel Trionfo e nel Whist, e mette in parole un ordine che guarda prima il colore e poi il numero."
ages: {from: 9, to: 11}
minutes: 45
pace: 6
skills: [comparing, logic, strategy]
curriculum:
  - programme: common-core
    level: "MP.3"
  - programme: common-core
    level: "MP.7"
  - programme: common-core
    level: "MP.8"
  - programme: france
    level: "CM1, CM2"
    text:
      en: "Ordering by two criteria; stating a general rule."
      fr: "Ranger selon deux critères ; énoncer une règle générale."
      it: "Ordinare secondo due criteri; enunciare una regola generale."
  - programme: italy
    level: "classe quarta, classe quinta"
    text:
      en: "Ordering by two criteria; stating a general rule."
      fr: "Ranger selon deux critères ; énoncer une règle générale."
      it: "Ordinare secondo due criteri; enunciare una regola generale."
materials:
  - en: "A tally sheet and a pencil for each table."
    fr: "Une feuille de relevé et un crayon par table."
    it: "Un foglio di conteggio e una matita per ogni tavolo."
  - en: "The class should already have played a game with tricks."
    fr: "La classe doit avoir déjà joué à un jeu de plis."
    it: "La classe deve aver già provato un gioco di prese."
model_written: yes
steps:
  - title:
      en: "With and without a trump"
      fr: "Avec et sans atout"
      it: "Con e senza briscola"
    activity: explain
    minutes: 6
    recipes: [briscola, briscola+trump]
    names:
      - {en: "No trump", fr: "Sans atout", it: "Senza briscola"}
      - {en: "With a trump", fr: "Avec atout", it: "Con la briscola"}
    players: 4
    pattern: contrast
    varies:
      en: "Yellow becomes the trump."
      fr: "Le jaune devient l’atout."
      it: "Il giallo diventa briscola."
    stays:
      en: "The four cards of the trick."
      fr: "Les quatre cartes du pli."
      it: "Le quattro carte della presa."
    do:
      en: "Four pupils hold the cards. The class puts them in order of strength, without a trump and then with one."
      fr: "Quatre élèves tiennent les cartes. La classe les range par ordre de force, sans atout puis avec."
      it: "Quattro alunni tengono le carte. La classe li mette in ordine di forza, senza briscola e poi con la briscola."
    ask:
      en: "Who takes this trick? And if yellow is the trump?"
      fr: "Qui remporte ce pli ? Et si le jaune est l’atout ?"
      it: "Chi fa questa presa? E se il giallo è briscola?"
    expect:
      - en: "“The 2, it was the first trump.” Between two trumps, the number still counts."
        fr: "« Le 2, c’est le premier atout posé. » Entre deux atouts, le nombre compte encore."
        it: "«Il 2, è la prima briscola giocata.» Tra due briscole il numero conta ancora."
    conclude:
      en: "Without a trump, the blue 9 wins. With one, the yellow 5 does: greater and stronger are no longer the same thing."
      fr: "Sans atout, le 9 bleu gagne. Avec, c’est le 5 jaune : plus grand et plus fort ne sont plus la même chose."
      it: "Senza briscola vince il 9 blu. Con la briscola vince il 5 giallo: più grande e più forte non sono più la stessa cosa."
    show:
      round:
        cards: "8B 9B 2Y 5Y 3P 4P 3R 1P 1R 2R 4R 9P 7Y"
    claims:
      - round: {winners: [2], recipe: briscola}
      - round: {winners: [4]}
  - title:
      en: "Briscola"
      fr: "La Briscola"
      it: "La Briscola"
    activity: play
    minutes: 10
    recipes: [briscola+trump]
    players: 4
    do:
      en: "Tables of four play one game. They tally the tricks in which a trump beats the colour led."
      fr: "Les tables de quatre font une partie. Elles comptent les plis où un atout bat la couleur demandée."
      it: "I tavoli da quattro fanno una partita. Contano le prese in cui una briscola batte il colore di uscita."
    ask:
      en: "Is a 10 still sure to win?"
      fr: "Un 10 est-il encore sûr de gagner ?"
      it: "Un 10 è ancora sicuro di vincere?"
    expect:
      - en: "“Only the 10 of trumps.”"
        fr: "« Seulement le 10 d’atout. »"
        it: "«Solo il 10 di briscola.»"
    conclude:
      en: "Anyone may trump at any time. Robots do it in about 8 of the 11 tricks; we may have been thriftier."
      fr: "Chacun peut couper quand il veut. Les robots le font dans environ 8 plis sur 11 ; nous avons peut-être été plus économes."
      it: "Chiunque può tagliare quando vuole. I robot lo fanno in circa 8 prese su 11; noi forse siamo stati più parsimoniosi."
    show:
      results: {measures: [trumped-tricks]}
    claims:
      - mean: {measure: trumped-tricks, from: 7.5, to: 8.5}
      - always: {is: [11]}
  - title:
      en: "Three games, one idea"
      fr: "Trois jeux, une idée"
      it: "Tre giochi, un’idea"
    activity: discuss
    minutes: 9
    recipes: [briscola+trump, triomphe+hand-size=3, whist+hand-size=3]
    names:
      - {en: "Briscola", fr: "Briscola", it: "Briscola"}
      - {en: "Triomphe", fr: "Triomphe", it: "Trionfo"}
      - {en: "Whist", fr: "Whist", it: "Whist"}
    players: 4
    pattern: generalisation
    varies:
      en: "The game: how the trump is found, the teams, the scoring."
      fr: "Le jeu : le choix de l’atout, les équipes, le compte des points."
      it: "Il gioco: come si trova la briscola, le squadre, i punti."
    stays:
      en: "Yellow is the trump, and the cards are the same."
      fr: "Le jaune est l’atout, et les cartes sont les mêmes."
      it: "Il giallo è briscola, e le carte sono le stesse."
    do:
      en: "Show the trick in each game. Tables write one rule that finds the winner in all three, then try to break a neighbour’s rule with four cards."
      fr: "Montrez le pli dans chaque jeu. Les tables écrivent une règle qui trouve le gagnant dans les trois, puis tentent de mettre en défaut celle d’une voisine avec quatre cartes."
      it: "Mostrate la presa in ogni gioco. I tavoli scrivono una regola che trovi il vincitore in tutti e tre, poi cercano di smentire quella dei vicini con quattro carte."
    ask:
      en: "Yellow is the trump in all three games. Who takes the trick in each? Can you say why in one sentence?"
      fr: "Le jaune est l’atout dans les trois jeux. Qui remporte le pli dans chacun ? Peux-tu dire pourquoi en une phrase ?"
      it: "Il giallo è briscola in tutti e tre i giochi. Chi prende in ciascuno? Sai dire perché con una sola frase?"
    expect:
      - en: "“The highest trump wins.” And if nobody plays one?"
        fr: "« Le plus grand atout gagne. » Et si personne n’en joue ?"
        it: "«Vince la briscola più alta.» E se nessuno ne gioca?"
    conclude:
      en: "Look at the colour first: the trump, or else the colour led. Only then look at the number. We do the same with tens and units, and in a dictionary."
      fr: "On regarde d’abord la couleur : l’atout, sinon la couleur demandée. Ensuite seulement, le nombre. On fait de même avec les dizaines et les unités, et dans le dictionnaire."
      it: "Prima si guarda il colore: la briscola, altrimenti il colore di uscita. Solo dopo, il numero. Facciamo lo stesso con decine e unità, e nel dizionario."
    show:
      round:
        cards: "8B 9B 2Y 5Y 3P 4P 3R 1P 1R 2R 4R 9P 7Y"
    claims:
      - round: {winners: [4], recipe: briscola+trump}
      - round: {winners: [4], recipe: triomphe+hand-size=3}
      - round: {winners: [4]}
      - round:
          cards: "6R 10B 7R 9P 3P 4B 3R 1P 1R 2B 4R 8B 7Y"
          winners: [3]
    worksheet:
      - ask:
          en: "Yellow is the trump. The first card was led. Which card takes the trick?"
          fr: "Le jaune est l’atout. On a entamé avec la première carte. Laquelle remporte le pli ?"
          it: "Il giallo è briscola. Si è aperto con la prima carta. Quale fa la presa?"
        cards: "6R 10B 7R 9P"
        answer:
          en: "The red 7: there is no trump, and red was led."
          fr: "Le 7 rouge : il n’y a pas d’atout, et on a demandé du rouge."
          it: "Il 7 rosso: non ci sono briscole, e si è aperto con il rosso."
      - ask:
          en: "Which is greater, 52 or 49? What plays the part of the colour?"
          fr: "Quel est le plus grand, 52 ou 49 ? Qu’est-ce qui joue le rôle de la couleur ?"
          it: "Qual è più grande, 52 o 49? Che cosa fa la parte del colore?"
        answer:
          en: "52. The tens decide first, though 9 is more than 2."
          fr: "52. Les dizaines décident d’abord, même si 9 est plus grand que 2."
          it: "52. Decidono prima le decine, anche se 9 è più di 2."
  - title:
      en: "Triomphe: you must follow"
      fr: "La Triomphe : il faut fournir"
      it: "Il Trionfo: si deve rispondere"
    activity: play
    minutes: 13
    recipes: [triomphe]
    do:
      en: "The same tables play Triomphe, two against two. Whoever has the colour led must play it. Ask for a prediction, and keep the same tally."
      fr: "Les mêmes tables jouent à la Triomphe, deux contre deux. Qui a la couleur demandée doit la jouer. Demandez une prévision, et faites le même comptage."
      it: "Gli stessi tavoli giocano a Trionfo, due contro due. Chi ha il colore di uscita deve giocarlo. Chiedete una previsione e tenete lo stesso conteggio."
    ask:
      en: "When may you trump now? Will it happen more often, or less?"
      fr: "Quand peut-on couper, maintenant ? Cela arrivera-t-il plus souvent, ou moins ?"
      it: "Quando si può tagliare, adesso? Succederà più spesso o meno?"
    expect:
      - en: "“More: we hold more trumps.”"
        fr: "« Plus : on a plus d’atouts en main. »"
        it: "«Di più: abbiamo più briscole in mano.»"
      - en: "“Only when I have run out of that colour.”"
        fr: "« Seulement quand je n’ai plus de cette couleur. »"
        it: "«Solo quando ho finito quel colore.»"
    conclude:
      en: "The trump is as strong as before, but we are less often allowed to use it."
      fr: "L’atout est aussi fort qu’avant, mais on a moins souvent le droit de s’en servir."
      it: "La briscola è forte come prima, ma si può usare meno spesso."
    show:
      rules: {}
  - title:
      en: "What changed, what stayed"
      fr: "Ce qui change, ce qui reste"
      it: "Che cosa cambia, che cosa resta"
    activity: observe
    minutes: 7
    recipes: [briscola+trump, triomphe]
    names:
      - {en: "Briscola", fr: "Briscola", it: "Briscola"}
      - {en: "Triomphe", fr: "Triomphe", it: "Trionfo"}
    players: 4
    pattern: generalisation
    varies:
      en: "The game, and with it the right to trump."
      fr: "Le jeu, et avec lui le droit de couper."
      it: "Il gioco, e con esso il diritto di tagliare."
    stays:
      en: "Who takes a trick, once the cards are down."
      fr: "Qui remporte le pli, une fois les cartes posées."
      it: "Chi fa la presa, una volta giocate le carte."
    do:
      en: "Compare the two tallies with the robots’. Check that the class’s sentence held in both games."
      fr: "Comparez les deux comptages avec ceux des robots. Vérifiez que la phrase de la classe a tenu dans les deux jeux."
      it: "Confrontate i due conteggi con quelli dei robot. Verificate che la frase della classe abbia retto nei due giochi."
    ask:
      en: "Did our sentence ever fail?"
      fr: "Notre phrase s’est-elle trompée une seule fois ?"
      it: "La nostra frase ha mai sbagliato?"
    expect:
      - en: "“With the yellow 0!” In Triomphe a zero has no colour: add that to the sentence."
        fr: "« Avec le 0 jaune ! » À la Triomphe, un zéro n’a pas de couleur : ajoutez-le à la phrase."
        it: "«Con lo 0 giallo!» Nel Trionfo lo zero non ha colore: aggiungetelo alla frase."
    conclude:
      en: "In Triomphe only about 3 tricks are trumped, against 8. How often it happens depends on the game; what a trump is does not."
      fr: "À la Triomphe, environ 3 plis seulement sont coupés, contre 8. La fréquence dépend du jeu ; ce qu’est un atout n’en dépend pas."
      it: "Nel Trionfo si tagliano solo circa 3 prese, contro 8. Quanto spesso succede dipende dal gioco; che cos’è una briscola no."
    show:
      comparison: {measures: [trumped-tricks]}
    claims:
      - lower: {measure: trumped-tricks}
      - mean: {measure: trumped-tricks, from: 2.5, to: 3.5}
