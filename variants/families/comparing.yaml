# The stages of a comparison. Each variant touches one, so that they all go together.
# An entry is whatever competes: a player with face-up cards, or a single card.
format: 1
family: comparing
rules:
  cards_of:
    given: [entry]
    is: entry
  worth:
    title: {en: What a card counts for, fr: Ce que vaut une carte, it: Quanto vale una carta}
    given: [card]
    is: card.value
  combine:
    title: {en: How cards make a total, fr: Comment les cartes font un total, it: Come le carte fanno un totale}
    given: [cards]
    is: sum(worth(card) for card in cards)
    phrase: {en: the cards, fr: les cartes, it: le carte}
  rank:
    title: {en: What is compared, fr: Ce qu’on compare, it: Che cosa si confronta}
    given: [total]
    is: total
  highest_wins:
    title: {en: The highest wins, fr: Le plus grand gagne, it: Vince il più alto}
    is: yes
  upsets:
    title: {en: Which card beats which, fr: Quelle carte en bat une autre, it: Quale carta ne batte un’altra}
    given: [card, other]
    is: no
  tie_break:
    title: {en: What settles a tie, fr: Ce qui départage une égalité, it: Che cosa decide un pareggio}
    given: [card]
    is: 0
  strength:
    given: [entry]
    is: rank(combine(cards_of(entry))) if highest_wins else -rank(combine(cards_of(entry)))
  is_upset:
    given: [entry, entries]
    is: any(upsets(card, other) for rival in entries - entry for card in cards_of(rival) for other in cards_of(entry))
  standing:
    given: [entries]
    is: (entry for entry in entries if not is_upset(entry, entries)) or entries
  strongest:
    given: [entries]
    is: with_highest(strength(entry) for entry in entries)
  best:
    given: [entries]
    is: with_highest(sum(tie_break(card) for card in cards_of(entry)) for entry in strongest(entries))
events:
  round_won:
    given: [cards]
    story:
      en: "{player} takes {cards|one card|_ cards}."
      fr: "{player} ramasse {cards|une carte|_ cartes}."
      it: "{player} prende {cards|una carta|_ carte}."
