format: 1
variant: arrange-digits
uses: [combine, cards_turned]
needs: [place-value]
title: Arrange your digits
text: "Put your digits in the order that you like: 3 and 7 make 37 or 73."
age: 6
skills: [place-value, comparing, strategy]
replace:
  is_arranged: yes
