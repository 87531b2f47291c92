format: 1
variant: ordered-pickup
for: [bataille]
title: Pick up in order
text: "The cards won are not shuffled: seat 1’s go under the pile first, in the order laid, then seat 2’s, and so on."
age: 8
skills: [logic, chance]
remove: [mix_winnings]
