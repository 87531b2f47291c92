# Groundwork for every way of finding a trump colour: call `name_trump` or `choose_trump`.
format: 1
variant: named-trump
hidden: yes
for: [tricks]
variables:
  trump_colour:
    holds: word
    title: Trump
replace:
  has_trump: yes
  trump:
    text:
      - The cards of the trump colour beat all the others.
      - if rank has a phrase: Of the trumps played, {rank} takes the trick.
        if rank is changed: The strongest trump played takes the trick.
        if not highest_wins: The lowest trump played takes the trick.
        otherwise: The highest trump played takes the trick.
    is: trump_colour
add:
  name_trump:
    given: [colour]
    do:
      - set: trump_colour = colour
      - announce: trump_named
  choose_trump:
    do:
      - choose:
          colour: colours
          ask: Which colour is the trump?
      - announce: trump_chosen
      - name_trump: colour
checks:
  trump_has_rivals:
    is: usual_cards or count(colours) > 1
    text: With a single colour, every card would be a trump. Play in two colours or more, with 64 numbers at most.
events:
  trump_chosen:
    story: "{player} chooses the trump."
  trump_named:
    given: [colour]
    story: The trump is {colour}.
strategies:
  casual:
    choose_trump:
      colour: sum(100 + height(card) for card in in_colour(hand, colour))
measures:
  trumped_tricks:
    title: Tricks won by trumping
    when: round_won
    if: led != trump and in_colour(cards, trump)
