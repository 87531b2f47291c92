# Groundwork for coming near to a number: `goal` says which.
format: 1
variant: distances
uses: [rank, result_of]
hidden: yes
add:
  goal: 0
  goal_is_fixed: no
  distance:
    given: [total]
    is: max(total, goal) - min(total, goal)
  tell_distance:
    when: cards_shown
    priority: 10
    quiet: yes
    do: [announce: distance_found]
replace:
  rank:
    is: -distance(total)
    phrase:
      if goal_is_fixed and highest_wins: the number nearest to {goal}
      if goal_is_fixed: the number furthest from {goal}
      if highest_wins: the number nearest to the target
      otherwise: the number furthest from the target
events:
  distance_found:
    given: [cards]
    tells: {total: result_of(combine(cards)), aim: goal, gap: distance(result_of(combine(cards)))}
    story:
      if gap is 0: That is exactly {aim}!
      otherwise: "{total} is {gap} away from {aim}."
