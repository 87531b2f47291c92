# Groundwork for making numbers from cards: only the digits are kept.
format: 1
variant: digit-cards
without: [trick]
hidden: yes
forbid:
  in_deck:
    # A deck with hardly any digits is left whole, so that the check says what is wrong with it.
    if: card.value > 9 and count(n for n in numbers(0, 9) if any(other.value == n for other in deck)) > 2
    text: "Only digits are used: leave out any card above 9."
checks:
  only_digits:
    is: all(0 <= card.value <= 9 and card.value % 1 == 0 for card in deck)
    text: For place value, the cards must be digits. Choose cards from 0 to 9.
