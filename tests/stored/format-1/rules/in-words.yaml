format: 1
variant: sing-hand-size-times-when-you-lay-a-3
for: [dernier]
title: "Sing {hand_size} times when you lay a 3."
text: "Sing {{hand_size}} times when you lay a 3."
built_from:
  game: dernier
  check: e88baadf
