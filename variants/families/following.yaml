# Trick-taking in which players must follow the colour led, and a zero has no colour.
format: 1
family: following
extends: [tricks]
rules:
  may_play:
    text:
      en: Follow the colour led if you can. If you cannot, play any card.
      fr: Il faut jouer la couleur demandée si on en a. Sinon, on joue la carte qu’on veut.
      it: Bisogna rispondere al colore di uscita, se si può. Altrimenti si gioca una carta qualsiasi.
    given: [card, hand = player.hand]
    is: not in_colour(hand, led) or colour_of(card) in (led, none)
  colour_of:
    text:
      en: "A zero has no colour: you may always play it, and it never obliges you to follow{has_trump| or counts as a trump|}. If a zero is led, the first card that is not a zero sets the colour. A zero never takes a trick, unless all its cards are zeros: then the leader takes it."
      fr: "Un zéro n’a pas de couleur : on peut toujours le jouer, et il n’oblige jamais à fournir{has_trump| ni ne compte comme atout|}. Si on entame d’un zéro, la première carte qui n’en est pas un fixe la couleur. Un zéro ne remporte jamais le pli, sauf s’il n’y a que des zéros : le pli va alors à celui qui a entamé."
      it: "Uno zero non ha colore: si può sempre giocare, e non obbliga mai a rispondere{has_trump| né conta come briscola|}. Se si apre con uno zero, fissa il colore la prima carta che non è uno zero. Uno zero non vince mai la presa, a meno che non siano tutti zeri: allora la vince chi ha aperto."
    is: none if card.value == 0 else card.colour
  zeros_are_ordinary: not any(colour_of(card) == none for card in deck)
  lay:
    do:
      # Everyone can tell which cards would have obliged the player to follow.
      - rule_out:
          other: hand
          where: led and colour_of(card) != led and not may_play(card, hand=(card, other))
      - lay: card
rulings:
  - en: "{zeros_are_ordinary||The original speaks of zeros only for two players. We keep its rule for any number of players; “Ordinary zeros” is the other way to read it.}"
    fr: "{zeros_are_ordinary||Le jeu d’origine ne parle des zéros qu’à deux joueurs. Nous gardons sa règle quel que soit le nombre de joueurs ; « Zéros ordinaires » en est l’autre lecture.}"
    it: "{zeros_are_ordinary||Il gioco originale parla degli zeri solo per due giocatori. Teniamo la sua regola con qualsiasi numero di giocatori; «Zeri normali» è l’altro modo di leggerla.}"
