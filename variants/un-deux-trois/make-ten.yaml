format: 1
variant: make-ten
for: [un-deux-trois]
title: Make ten
text: Slap when the two cards add up to 10, instead of when they are equal.
age: 6
skills: [addition]
replace:
  matches:
    phrase: two cards that make 10
    is: card.value + other.value == 10
