format: 1
variant: place-value
uses: [combine, cards_turned]
needs: [digits]
title: Tens and ones
text: Turn two cards, which are the digits of a number. Cards above 9 are left out.
age: 6
skills: [place-value, comparing]
set: {cards_turned: 2}
