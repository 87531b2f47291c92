format: 1
variant: three-digits
uses: [combine, cards_turned]
needs: [place-value]
title: Three digits
text: "Turn three cards, to make a number up to 999: hundreds, tens and ones."
age: 7
skills: [place-value, comparing]
set: {cards_turned: 3}
