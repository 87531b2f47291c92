format: 1
lesson: friends-of-ten
title:
  en: "Twins, or friends of ten?"
  fr: "Jumeaux ou amis de dix ?"
  it: "Gemelli o amici del dieci?"
text:
  en: "Pupils slap equal cards, then cards that make ten. The harder rule turns out to come up more often, and the deck shows why."
  fr: "Les élèves tapent sur les cartes égales, puis sur celles qui font dix. La règle la plus difficile se présente le plus souvent, et le jeu étalé montre pourquoi."
  it: "Gli alunni battono la mano sulle carte uguali, poi su quelle che fanno dieci. La regola più difficile capita più spesso, e il mazzo mostra perché."
ages: {from: 6, to: 8}
minutes: 45
pace: 4
skills: [addition, matching, chance]
curriculum:
  - programme: common-core
    level: "K.OA.4"
  - programme: common-core
    level: "1.OA.6"
  - programme: common-core
    level: "MP.7"
  - programme: france
    level: "CP, CE1"
    text:
      en: "Pairs that make ten."
      fr: "Les compléments à dix."
      it: "Le coppie che fanno dieci."
  - programme: italy
    level: "classe prima, classe seconda"
    text:
      en: "Pairs that make ten."
      fr: "Les compléments à dix."
      it: "Le coppie che fanno dieci."
materials:
  - en: "A tally sheet and a pencil for each table."
    fr: "Une feuille de relevé et un crayon par table."
    it: "Un foglio di conteggio e una matita per ogni tavolo."
model_written: yes
steps:
  - title:
      en: "Slap the twins"
      fr: "On tape sur les jumeaux"
      it: "Si batte sui gemelli"
    activity: play
    minutes: 11
    recipes: [un-deux-trois]
    players: 3
    do:
      en: "Tables of three lay their cards in turn, and slap when two in a row show the same number. The quickest takes the cards; the last one with cards wins. They draw a stroke for each slap."
      fr: "Par trois, on pose ses cartes chacun son tour et on tape quand deux cartes de suite montrent le même nombre. Le plus rapide ramasse ; le dernier à avoir des cartes gagne. On trace un trait à chaque tape."
      it: "In tre, si mettono le carte a turno e si batte la mano quando due di fila mostrano lo stesso numero. Il più veloce prende le carte; vince l’ultimo che ne ha. Si traccia una tacca per ogni manata."
    ask:
      en: "How do you see that two cards are twins, without counting?"
      fr: "Comment vois-tu que deux cartes sont jumelles, sans compter ?"
      it: "Come vedi che due carte sono gemelle, senza contare?"
    expect:
      - en: "“Six is three and three, or five and one.”"
        fr: "« Six, c’est trois et trois, ou cinq et un. »"
        it: "«Sei è tre e tre, oppure cinque e uno.»"
    conclude:
      en: "One number can be arranged in many ways. A game has about 5 slaps, on average."
      fr: "Un même nombre peut se ranger de bien des façons. Une partie compte environ 5 tapes, en moyenne."
      it: "Lo stesso numero si può disporre in tanti modi. In una partita ci sono in media circa 5 manate."
    show:
      results: {measures: [slaps]}
    claims:
      - mean: {measure: slaps, from: 4.5, to: 5.5}
  - title:
      en: "Now make ten"
      fr: "Maintenant, on fait dix"
      it: "Ora si fa dieci"
    activity: predict
    minutes: 6
    recipes: [un-deux-trois, un-deux-trois+make-ten]
    names:
      - {en: "Twins", fr: "Les jumeaux", it: "I gemelli"}
      - {en: "Friends of ten", fr: "Les amis de dix", it: "Gli amici del dieci"}
    players: 3
    pattern: contrast
    varies:
      en: "When to slap: two cards that make 10."
      fr: "Quand on tape : deux cartes qui font 10."
      it: "Quando si batte: due carte che fanno 10."
    stays:
      en: "Everything else."
      fr: "Tout le reste."
      it: "Tutto il resto."
    do:
      en: "Show a card; pupils show its friend on their fingers. List the pairs on the board, then vote."
      fr: "Montrez une carte ; les élèves montrent son amie avec les doigts. Écrivez les paires au tableau, puis votez."
      it: "Mostrate una carta; gli alunni mostrano la sua amica con le dita. Scrivete le coppie alla lavagna, poi votate."
    ask:
      en: "Will there be more slaps, fewer, or as many?"
      fr: "Y aura-t-il plus de tapes, moins, ou autant ?"
      it: "Ci saranno più manate, meno, o altrettante?"
    expect:
      - en: "“Fewer, it’s harder.”"
        fr: "« Moins, c’est plus dur. »"
        it: "«Meno, è più difficile.»"
      - en: "“As many: each number has one twin and one friend.”"
        fr: "« Autant : chaque nombre a un jumeau et un ami. »"
        it: "«Altrettante: ogni numero ha un gemello e un amico.»"
    conclude:
      en: "Each number has exactly one friend. To know who voted right, we must play."
      fr: "Chaque nombre a exactement un ami. Pour savoir qui a bien voté, il faut jouer."
      it: "Ogni numero ha esattamente un amico. Per sapere chi ha votato giusto, bisogna giocare."
    show:
      rules: {}
    worksheet:
      - ask:
          en: "Join the cards that make ten."
          fr: "Relie les cartes qui font dix."
          it: "Collega le carte che fanno dieci."
        cards: "7B 4Y 10P 3R 0B 6P"
        answer:
          en: "7 and 3, 4 and 6, 10 and 0."
          fr: "7 et 3, 4 et 6, 10 et 0."
          it: "7 e 3, 4 e 6, 10 e 0."
  - title:
      en: "Slap the friends of ten"
      fr: "On tape sur les amis de dix"
      it: "Si batte sugli amici del dieci"
    activity: play
    minutes: 13
    recipes: [un-deux-trois+make-ten]
    players: 3
    do:
      en: "Play again, and tally the slaps. Whoever slaps must say the sum: “7 and 3 make 10.”"
      fr: "On rejoue en comptant les tapes. Celui qui tape doit dire le calcul : « 7 et 3 font 10. »"
      it: "Si gioca di nuovo contando le manate. Chi batte deve dire la somma: «7 e 3 fanno 10.»"
    ask:
      en: "A 6 is on the pile. What are you waiting for?"
      fr: "Il y a un 6 sur le tas. Qu’est-ce que tu guettes ?"
      it: "Sul mucchio c’è un 6. Che cosa aspetti?"
    expect:
      - en: "“A 4. I get ready before the card comes.”"
        fr: "« Un 4. Je me prépare avant que la carte arrive. »"
        it: "«Un 4. Mi preparo prima che arrivi la carta.»"
    conclude:
      en: "Knowing the friend is quicker than adding. Robots miss none, and slap about 8 times a game; children may well miss some."
      fr: "Connaître l’ami va plus vite que calculer. Les robots n’en ratent aucun et tapent environ 8 fois par partie ; les enfants peuvent en laisser passer."
      it: "Sapere l’amico è più veloce che sommare. I robot non ne perdono nessuno e battono circa 8 volte a partita; ai bambini qualcuno può sfuggire."
    show:
      results: {measures: [slaps]}
    claims:
      - mean: {measure: slaps, from: 7.3, to: 8.5}
  - title:
      en: "Three twins, four friends"
      fr: "Trois jumeaux, quatre amis"
      it: "Tre gemelli, quattro amici"
    activity: discuss
    minutes: 10
    recipes: [un-deux-trois, un-deux-trois+make-ten]
    names:
      - {en: "Twins", fr: "Les jumeaux", it: "I gemelli"}
      - {en: "Friends of ten", fr: "Les amis de dix", it: "Gli amici del dieci"}
    players: 3
    pattern: contrast
    varies:
      en: "Which cards go with a 7."
      fr: "Les cartes qui vont avec un 7."
      it: "Le carte che vanno con un 7."
    stays:
      en: "The deck."
      fr: "Le jeu de cartes."
      it: "Il mazzo."
    do:
      en: "Show the robots’ slaps. Then each table puts the red 7 in the middle, and searches the deck: its twins on one side, its friends on the other. Try again with a 5."
      fr: "Montrez les tapes des robots. Puis chaque table pose le 7 rouge au milieu et fouille le jeu : ses jumeaux d’un côté, ses amis de l’autre. Recommencez avec un 5."
      it: "Mostrate le manate dei robot. Poi ogni tavolo mette al centro il 7 rosso e cerca nel mazzo: i gemelli da una parte, gli amici dall’altra. Riprovate con un 5."
    ask:
      en: "Why do friends of ten come up more often than twins?"
      fr: "Pourquoi les amis de dix arrivent-ils plus souvent que les jumeaux ?"
      it: "Perché gli amici del dieci escono più spesso dei gemelli?"
    expect:
      - en: "“There are four 7s.” But one is already on the pile."
        fr: "« Il y a quatre 7. » Mais l’un est déjà sur le tas."
        it: "«I 7 sono quattro.» Ma uno è già sul mucchio."
      - en: "“The friend of 5 is its twin!”"
        fr: "« L’ami du 5, c’est son jumeau ! »"
        it: "«L’amico del 5 è il suo gemello!»"
    conclude:
      en: "A 7 has three twins left in the deck, but four friends. So it is for every card but the 5s: friends come up more often."
      fr: "Un 7 a trois jumeaux dans le reste du jeu, mais quatre amis. C’est vrai pour toutes les cartes sauf les 5 : les amis arrivent plus souvent."
      it: "Un 7 ha tre gemelli nel resto del mazzo, ma quattro amici. Vale per tutte le carte tranne i 5: gli amici escono più spesso."
    show:
      comparison: {measures: [slaps]}
    claims:
      - higher: {measure: slaps}
  - title:
      en: "A game with no slaps"
      fr: "Un jeu où l’on ne tape jamais"
      it: "Un gioco senza manate"
    activity: predict
    minutes: 5
    recipes: [un-deux-trois+make-ten, un-deux-trois+make-ten+max-value=4]
    names:
      - {en: "Cards 0 to 10", fr: "Cartes de 0 à 10", it: "Carte da 0 a 10"}
      - {en: "Cards 0 to 4", fr: "Cartes de 0 à 4", it: "Carte da 0 a 4"}
    players: 3
    pattern: separation
    varies:
      en: "Only the cards 0 to 4 are kept."
      fr: "On ne garde que les cartes de 0 à 4."
      it: "Si tengono solo le carte da 0 a 4."
    stays:
      en: "We slap to make ten."
      fr: "On tape pour faire dix."
      it: "Si batte per fare dieci."
    do:
      en: "Ask for an answer without playing, and for a reason. Then let the robots try."
      fr: "Demandez une réponse sans jouer, avec une raison. Puis laissez les robots essayer."
      it: "Chiedete una risposta senza giocare, con un perché. Poi fate provare i robot."
    ask:
      en: "With only the cards 0 to 4, how often will we slap?"
      fr: "Avec seulement les cartes de 0 à 4, combien de fois va-t-on taper ?"
      it: "Con le sole carte da 0 a 4, quante volte batteremo la mano?"
    expect:
      - en: "“Not very often.”"
        fr: "« Pas très souvent. »"
        it: "«Poche volte.»"
      - en: "“Never! Even 4 and 4 only make 8.”"
        fr: "« Jamais ! Même 4 et 4, ça ne fait que 8. »"
        it: "«Mai! Anche 4 e 4 fanno solo 8.»"
    conclude:
      en: "Never, and we can be sure without playing: the two biggest cards do not reach 10."
      fr: "Jamais, et on peut en être sûr sans jouer : les deux plus grandes cartes n’atteignent pas 10."
      it: "Mai, e ne siamo sicuri senza giocare: le due carte più grandi non arrivano a 10."
    show:
      comparison: {measures: [slaps]}
    claims:
      - always: {measure: slaps, is: [0]}
