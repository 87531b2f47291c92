format: 1
variant: slips
for: [coverta]
title: {en: Slips, fr: Étourderies, it: Distrazioni}
text:
  en: In each turn, with a chance of {value}, the player overlooks their rules and may lay any card. Nobody knows until a rule is shown.
  fr: À chaque tour, avec une probabilité de {value}, le joueur oublie ses règles et peut poser n’importe quelle carte. Personne ne le sait avant qu’une règle soit montrée.
  it: A ogni turno, con probabilità {value}, il giocatore dimentica le sue regole e può giocare una carta qualsiasi. Nessuno lo sa finché non si mostra una regola.
age: 10
skills: [logic, chance]
value: {default: 0, from: 0, to: 1, step: 1/20}
variables:
  overlooking: {start: no, seen_by: nobody}
add:
  overlook_rules:
    when: turn_started
    quiet: yes
    do:
      - chance: {of: value, then: [set: overlooking = yes], else: [set: overlooking = no]}
allow:
  looks_right: overlooking
forbid:
  nobody_slips: value > 0
