# Every key of the first format. It must open for ever: add other samples rather than change this one.
format: 1
lesson: sample
title: {en: Sample, fr: Exemple, it: Esempio}
text: Every key.
ages: {from: 8, to: 10}
minutes: 45
pace: 4.5
skills: [fractions, logic]
curriculum:
  - {programme: france, level: CM1, text: Fractions}
materials: [Pencils]
model_written: yes
tried_in_class: no
credit: cardlab
steps:
  - title: Games
    activity: play
    minutes: 15
    recipes: [bataille+small-deck, "bataille+small-deck+my:ten-rounds"]
    players: 2
    bots: random
    pattern: contrast
    varies: The end
    stays: The cards
    do: Play.
    ask: Shorter?
    expect: [Yes.]
    conclude: Shorter.
    show:
      comparison: {measures: [length, battles], display: dots}
    claims:
      - lower: {}
      - higher: {measure: ties}
      - distinct: {}
      - same: {recipe: bataille+small-deck+lowest-wins, than: bataille+small-deck, players: 2, bots: casual}
      - mirror: {recipe: bataille+small-deck+lowest-wins}
      - identical: {recipe: bataille+small-deck+call=snap}
      - mean: {from: 8, to: 10}
      - median: {from: 10, to: 10}
      - share: {measure: "fired-my:ten-rounds", is: [0, 1], from: 0.9, to: 1}
      - sometimes_endless: {recipe: bataille+small-deck+ordered-pickup}
    worksheet:
      - {ask: Which wins?, cards: 4R 2B, answer: The 4.}
  - title: A round
    activity: explain
    minutes: 5
    recipes: [briscola]
    show:
      round: {cards: 5Y 8B, moves: [5Y, 8B]}
    claims:
      - round: {winners: [1]}
  - title: A pile
    activity: practise
    minutes: 5
    recipes: [tressette+thirds]
    show:
      pile: {cards: 8B 5B, taken_last: yes}
    claims:
      - pile: {total: 7/3, score: 2}
      - pile: {cards: 8B 5B, score: 1}
      - always: {measure: total-score, is: [11]}
      - never_ties: {}
  - title: A secret
    activity: discuss
    minutes: 5
    recipes: [coverta]
    show:
      secret_rule: {secret: [KS], among: [KS, KH], cards: 4H 8S}
    claims:
      - secret_rule: {leaves: [KS]}
  - {title: Rules, activity: predict, minutes: 2, recipes: [dernier], show: {rules: {}}}
  - {title: Results, activity: observe, minutes: 2, recipes: [dernier], show: {results: {}}}
  - {title: Inventions, activity: invent, minutes: 2, recipes: [dernier], show: {inventions: {}}}
carries:
  ten-rounds:
    - "format: 1"
    - "variant: ten-rounds"
    - "allow:"
    - "  game_over: length >= 10"
