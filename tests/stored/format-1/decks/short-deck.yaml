format: 1
deck: short-deck
title: Three quarters
cards: "3/4 0,75 75% 7×8 −3"
colours: 2
face: numeral
