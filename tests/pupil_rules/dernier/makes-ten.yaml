format: 1
variant: makes-ten
for: [dernier]
title: You can lay it if it makes 10 with the top card.
allow:
  may_play: card.value + top(discard).value == 10
