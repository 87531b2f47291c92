# Groundwork for what is done with a total, always in this order: it is multiplied, then completed.
format: 1
variant: results
uses: [result_of]
hidden: yes
add:
  multiplied:
    given: [total]
    is: total
  completed:
    given: [total]
    is: total
  largest_total: max(card.value for card in deck)  # that a player must be able to complete
replace:
  result_of:
    is: completed(multiplied(total))
    phrase:
      if completed is changed: the complements
      if multiplied is changed: the results
      otherwise: "{combine}"
