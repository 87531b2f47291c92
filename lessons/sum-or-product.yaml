format: 1
lesson: sum-or-product
title:
  en: "The same sum, another product"
  fr: "Même somme, autre produit"
  it: "Stessa somma, altro prodotto"
text:
  en: "Pupils choose two cards to add, then to multiply. Pairs that tie for their sum no longer tie, and the most even pair wins."
  fr: "Les élèves choisissent deux cartes à additionner, puis à multiplier. Des paires de même somme ne sont plus à égalité, et la plus équilibrée gagne."
  it: "Gli alunni scelgono due carte da sommare, poi da moltiplicare. Coppie con la stessa somma non pareggiano più, e vince la più equilibrata."
ages: {from: 8, to: 10}
minutes: 45
pace: 6
skills: [multiplication, addition, strategy]
curriculum:
  - programme: common-core
    level: "3.OA.7"
  - programme: common-core
    level: "MP.7"
  - programme: common-core
    level: "MP.8"
  - programme: france
    level: "CE2, CM1"
    text:
      en: "Multiplication tables; products as rectangles."
      fr: "Les tables de multiplication ; le produit comme rectangle."
      it: "Le tabelline; il prodotto come rettangolo."
  - programme: italy
    level: "classe terza, classe quarta"
    text:
      en: "Multiplication tables; products as rectangles."
      fr: "Les tables de multiplication ; le produit comme rectangle."
      it: "Le tabelline; il prodotto come rettangolo."
materials:
  - en: "Squared paper, and a multiplication table for checking."
    fr: "Du papier quadrillé, et une table de multiplication pour vérifier."
    it: "Carta a quadretti, e una tavola pitagorica per controllare."
  - en: "A tally sheet and a pencil for each table."
    fr: "Une feuille de relevé et un crayon par table."
    it: "Un foglio di conteggio e una matita per ogni tavolo."
model_written: yes
steps:
  - title:
      en: "The greater sum wins"
      fr: "La plus grande somme gagne"
      it: "Vince la somma più grande"
    activity: play
    minutes: 11
    recipes: [produit+sums]
    bots: random
    do:
      en: "Pairs play one game: each chooses two cards in secret, and the greater sum takes all four. They tally the tied rounds."
      fr: "Les binômes font une partie : chacun choisit deux cartes en secret, et la plus grande somme prend les quatre. Ils comptent les tours à égalité."
      it: "Le coppie fanno una partita: ognuno sceglie due carte in segreto, e la somma più grande le prende tutte e quattro. Contano i turni in parità."
    ask:
      en: "Which card do you put with your 10?"
      fr: "Quelle carte mets-tu avec ton 10 ?"
      it: "Quale carta metti con il tuo 10?"
    expect:
      - en: "“My 0, to get rid of it: it still makes 10.”"
        fr: "« Mon 0, pour m’en débarrasser : ça fait quand même 10. »"
        it: "«Il mio 0, per liberarmene: fa comunque 10.»"
    conclude:
      en: "In a sum, a big card can make up for a small one."
      fr: "Dans une somme, une grande carte peut rattraper une petite."
      it: "In una somma, una carta grande può compensarne una piccola."
    show:
      rules: {}
  - title:
      en: "The greater product wins"
      fr: "Le plus grand produit gagne"
      it: "Vince il prodotto più grande"
    activity: explain
    minutes: 6
    recipes: [produit+sums, produit]
    names:
      - {en: "We add", fr: "On additionne", it: "Si somma"}
      - {en: "We multiply", fr: "On multiplie", it: "Si moltiplica"}
    bots: random
    pattern: contrast
    varies:
      en: "The cards are added, or multiplied."
      fr: "On additionne les cartes, ou on les multiplie."
      it: "Le carte si sommano, oppure si moltiplicano."
    stays:
      en: "The four cards."
      fr: "Les quatre cartes."
      it: "Le quattro carte."
    do:
      en: "Pupils answer on their slates, for each rule. Draw both products as rectangles."
      fr: "Les élèves répondent sur l’ardoise, pour chaque règle. Dessinez les deux produits sous forme de rectangles."
      it: "Gli alunni rispondono sul quaderno, per ogni regola. Disegnate i due prodotti come rettangoli."
    ask:
      en: "Who wins if we add? And if we multiply?"
      fr: "Qui gagne si on additionne ? Et si on multiplie ?"
      it: "Chi vince se sommiamo? E se moltiplichiamo?"
    expect:
      - en: "“The same player: the bigger sum has the bigger product.”"
        fr: "« Le même : la plus grande somme a le plus grand produit. »"
        it: "«Lo stesso: la somma più grande ha il prodotto più grande.»"
    conclude:
      en: "9 + 1 beats 4 + 4, but 4 × 4 beats 9 × 1. A greater sum does not always give a greater product."
      fr: "9 + 1 bat 4 + 4, mais 4 × 4 bat 9 × 1. Une plus grande somme ne donne pas toujours un plus grand produit."
      it: "9 + 1 batte 4 + 4, ma 4 × 4 batte 9 × 1. Una somma più grande non dà sempre un prodotto più grande."
    show:
      round:
        cards: "9B 4R 1Y 4P"
    claims:
      - round: {winners: [1], recipe: produit+sums}
      - round: {winners: [2]}
      - round:
          cards: "10B 1R 0Y 1P"
          winners: [2]
    worksheet:
      - ask:
          en: "The first two cards play against the last two. Who wins with products?"
          fr: "Les deux premières cartes jouent contre les deux dernières. Qui gagne avec les produits ?"
          it: "Le prime due carte giocano contro le ultime due. Chi vince con i prodotti?"
        cards: "10B 0Y 1R 1P"
        answer:
          en: "The two 1s: 1 × 1 = 1, and 10 × 0 = 0."
          fr: "Les deux 1 : 1 × 1 = 1, et 10 × 0 = 0."
          it: "I due 1: 1 × 1 = 1, e 10 × 0 = 0."
  - title:
      en: "We multiply"
      fr: "On multiplie"
      it: "Si moltiplica"
    activity: play
    minutes: 12
    recipes: [produit]
    bots: random
    do:
      en: "Play again with products. Each player works out the other’s product. Tally the tied rounds again."
      fr: "On rejoue avec les produits. Chacun calcule le produit de l’autre. On compte encore les tours à égalité."
      it: "Si gioca di nuovo con i prodotti. Ognuno calcola il prodotto dell’altro. Si contano ancora i turni in parità."
    ask:
      en: "Which card do you put with your 0 now?"
      fr: "Quelle carte mets-tu avec ton 0, maintenant ?"
      it: "Quale carta metti con il tuo 0, adesso?"
    expect:
      - en: "“Not my 10 any more! My smallest, since it makes 0 anyway.”"
        fr: "« Plus mon 10 ! Ma plus petite, puisque ça fait 0 de toute façon. »"
        it: "«Non più il 10! La più piccola, tanto fa 0 comunque.»"
    conclude:
      en: "A 0 wipes out any card, and a 1 leaves it as it is. Choosing well pays: a careful robot wins about 6 games in 10 against one that picks at random, which wins about 3."
      fr: "Un 0 efface n’importe quelle carte, un 1 la laisse telle quelle. Bien choisir paie : un robot attentif gagne environ 6 parties sur 10 contre un robot qui joue au hasard, qui en gagne environ 3."
      it: "Uno 0 annulla qualsiasi carta, un 1 la lascia com’è. Scegliere bene conviene: un robot attento vince circa 6 partite su 10 contro uno che gioca a caso, che ne vince circa 3."
    show:
      results: {measures: [tied-rounds]}
    claims:
      - mean: {measure: wins-1, from: 0.55, to: 0.66, bots: "casual,random"}
      - mean: {measure: wins-2, from: 0.25, to: 0.35, bots: "casual,random"}
  - title:
      en: "All the ways to make ten"
      fr: "Toutes les façons de faire dix"
      it: "Tutti i modi di fare dieci"
    activity: discuss
    minutes: 11
    recipes: [produit+sums, produit]
    names:
      - {en: "We add", fr: "On additionne", it: "Si somma"}
      - {en: "We multiply", fr: "On multiplie", it: "Si moltiplica"}
    bots: random
    pattern: separation
    varies:
      en: "How 10 is split between the two cards."
      fr: "La façon de partager 10 entre les deux cartes."
      it: "Come si divide 10 tra le due carte."
    stays:
      en: "Their sum."
      fr: "Leur somme."
      it: "La loro somma."
    do:
      en: "Pairs draw the rectangle of each pair of cards that makes 10, and put them in order. Quick pairs try again with a sum of 8."
      fr: "Les binômes dessinent le rectangle de chaque paire de cartes qui fait 10, et les rangent. Les plus rapides recommencent avec une somme de 8."
      it: "Le coppie disegnano il rettangolo di ogni coppia di carte che fa 10, e li mettono in ordine. I più veloci riprovano con somma 8."
    ask:
      en: "These pairs both make 10. Who wins with products? Can any pair that makes 10 do better?"
      fr: "Ces deux paires font 10. Qui gagne avec les produits ? Une paire qui fait 10 peut-elle faire mieux ?"
      it: "Tutte e due le coppie fanno 10. Chi vince con i prodotti? C’è una coppia che fa 10 e fa meglio?"
    expect:
      - en: "“It goes up, 0, 9, 16, 21, 24, 25, by less each time.”"
        fr: "« Ça monte, 0, 9, 16, 21, 24, 25, de moins en moins vite. »"
        it: "«Sale, 0, 9, 16, 21, 24, 25, sempre meno in fretta.»"
      - en: "“The square wins.”"
        fr: "« C’est le carré qui gagne. »"
        it: "«Vince il quadrato.»"
    conclude:
      en: "For the same sum, the closer the two cards, the greater the product. 5 × 5 beats every other pair that makes 10."
      fr: "À somme égale, plus les deux cartes sont proches, plus le produit est grand. 5 × 5 bat toutes les autres paires qui font 10."
      it: "A parità di somma, più le due carte sono vicine, più il prodotto è grande. 5 × 5 batte ogni altra coppia che fa 10."
    show:
      round:
        cards: "8B 5R 2Y 5P"
    claims:
      - round: {winners: [], recipe: produit+sums}
      - round: {winners: [2]}
      - round:
          cards: "6B 5R 4Y 5P"
          winners: [2]
    worksheet:
      - ask:
          en: "Two cards add up to 12. What is the greatest product that they can have?"
          fr: "Deux cartes ont pour somme 12. Quel est leur plus grand produit possible ?"
          it: "Due carte hanno somma 12. Qual è il prodotto più grande che possono avere?"
        answer:
          en: "6 × 6 = 36."
          fr: "6 × 6 = 36."
          it: "6 × 6 = 36."
  - title:
      en: "Where did the ties go?"
      fr: "Où sont passées les égalités ?"
      it: "Dove sono finiti i pareggi?"
    activity: observe
    minutes: 5
    recipes: [produit+sums, produit]
    names:
      - {en: "We add", fr: "On additionne", it: "Si somma"}
      - {en: "We multiply", fr: "On multiplie", it: "Si moltiplica"}
    bots: random
    pattern: contrast
    varies:
      en: "Sums or products."
      fr: "Sommes ou produits."
      it: "Somme o prodotti."
    stays:
      en: "The deals, and robots that pick at random."
      fr: "Les distributions, et des robots qui jouent au hasard."
      it: "Le distribuzioni, e robot che giocano a caso."
    do:
      en: "Add up the class’s tied rounds for each game, then show the robots’."
      fr: "Additionnez les tours à égalité de la classe pour chaque jeu, puis montrez ceux des robots."
      it: "Sommate i turni in parità della classe per ogni gioco, poi mostrate quelli dei robot."
    ask:
      en: "Which rule gives more ties? Why?"
      fr: "Quelle règle donne le plus d’égalités ? Pourquoi ?"
      it: "Quale regola dà più pareggi? Perché?"
    expect:
      - en: "“Lots of pairs make the same sum.”"
        fr: "« Beaucoup de paires font la même somme. »"
        it: "«Tante coppie fanno la stessa somma.»"
      - en: "“With products, we tied on 0.”"
        fr: "« Avec les produits, on a fait égalité à 0. »"
        it: "«Con i prodotti abbiamo pareggiato a 0.»"
    conclude:
      en: "Products spread out over many more numbers than sums, so ties are rarer."
      fr: "Les produits s’étalent sur bien plus de nombres que les sommes : les égalités sont plus rares."
      it: "I prodotti si spargono su molti più numeri delle somme, quindi i pareggi sono più rari."
    show:
      comparison: {measures: [tied-rounds]}
    claims:
      - lower: {measure: tied-rounds}
