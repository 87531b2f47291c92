format: 1
variant: easy-deduction
for: [coverta]
title: {en: Easier deduction, fr: Déduction plus facile, it: Deduzione più facile}
text:
  en: "Nobody chooses their rules: each player is dealt one of the spade and heart rules, and one of the club and diamond rules."
  fr: "On ne choisit pas ses règles : chacun en reçoit une parmi les piques et les cœurs, et une parmi les trèfles et les carreaux."
  it: "Le regole non si scelgono: ognuno ne riceve una tra quelle di picche e cuori, e una tra quelle di fiori e quadri."
age: 9
skills: [logic]
replace:
  choose_own_rules: no
