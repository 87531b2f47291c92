format: 1
deck: pebbles
title: {en: Pebbles, fr: Cailloux, it: Sassolini}
card_name: "the {suit} {rank}"
ranks:
  "1": {value: 1}
  "2": {value: 2}
  "3": {value: 3}
suits:
  G: {colour: grey, name: grey}
  W: {colour: white, name: white}
