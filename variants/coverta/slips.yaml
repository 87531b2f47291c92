format: 1
variant: slips
for: [coverta]
title: {en: Slips, fr: Étourderies, it: Distrazioni}
text:
  en: "{value|Nobody overlooks their rules until you choose how often it happens, such as one turn in ten (1/10).|In each turn, the player overlooks their rules and may lay any card. Nobody knows until a rule is shown.|In each turn, with a chance of _, the player overlooks their rules and may lay any card. Nobody knows until a rule is shown.}"
  fr: "{value|Personne n’oublie ses règles tant qu’on n’a pas choisi la fréquence des oublis, par exemple un tour sur dix (1/10).|À chaque tour, avec une probabilité de _, le joueur oublie ses règles et peut poser n’importe quelle carte. Personne ne le sait avant qu’une règle soit montrée.|À chaque tour, avec une probabilité de _, le joueur oublie ses règles et peut poser n’importe quelle carte. Personne ne le sait avant qu’une règle soit montrée.}"
  it: "{value|Nessuno dimentica le sue regole finché non si sceglie quanto spesso succede, per esempio un turno su dieci (1/10).|A ogni turno il giocatore dimentica le sue regole e può giocare una carta qualsiasi. Nessuno lo sa finché non si mostra una regola.|A ogni turno, con probabilità _, il giocatore dimentica le sue regole e può giocare una carta qualsiasi. Nessuno lo sa finché non si mostra una regola.}"
age: 10
skills: [logic, chance]
value: {default: 0, from: 0, to: 1, step: 1/20, title: {en: chance, fr: probabilité, it: probabilità}}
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
