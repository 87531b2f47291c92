format: 1
variant: easy-deduction
for: [coverta]
title: Easier deduction
text: "Nobody chooses their rules: each player is dealt one of the spade and heart rules, and one of the club and diamond rules."
age: 9
skills: [logic]
replace:
  choose_own_rules: no
