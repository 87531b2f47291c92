format: 1
lesson: lucky-lesson
title: {en: A lucky card, fr: Une carte porte-bonheur, it: Una carta fortunata}
ages: {from: 6, to: 8}
minutes: 20
skills: [data]
steps:
  - title: Play both ways
    activity: play
    minutes: 15
    recipes: [dernier, "dernier+my:lucky-card"]
    pattern: contrast
    show:
      comparison: {measures: [length]}
    claims:
      - distinct: {}
  - title: Score a pile
    activity: practise
    minutes: 5
    recipes: ["my:stepping-stones"]
    show:
      pile: {cards: 2G 3W}
    claims:
      - pile: {score: 5/2}
