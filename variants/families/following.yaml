# Trick-taking in which players must follow the colour led, and a zero has no colour.
format: 1
family: following
extends: [tricks]
rules:
  colour_of:
    text:
      en: "A zero has no colour: it may always be played, and takes a trick only if it is led and every card is a zero. After a zero, the next card sets the colour."
      fr: "Un zéro n’a pas de couleur : on peut toujours le jouer, et il ne remporte le pli que s’il l’entame et qu’il n’y a que des zéros. Après un zéro, c’est la carte suivante qui fixe la couleur."
      it: "Uno zero non ha colore: si può sempre giocare, e vince la presa solo se la apre e ci sono soltanto zeri. Dopo uno zero, è la carta seguente a fissare il colore."
    is: none if card.value == 0 else card.colour
  may_play:
    text:
      en: Follow the colour led if you can. If you cannot, play any card.
      fr: Il faut jouer la couleur demandée si on en a. Sinon, on joue la carte qu’on veut.
      it: Bisogna rispondere al colore di uscita, se si può. Altrimenti si gioca una carta qualsiasi.
    given: [card, hand = player.hand]
    is: not in_colour(hand, led) or colour_of(card) in (led, none)
  # Everyone can tell which cards would have made that one illegal.
  notice_missing_colour:
    when: card_played
    if: colour_of(card) != led
    priority: 1000
    do:
      - rule_out:
          other: hand
          where: not may_play(card, hand=(card, other))
rulings:
  - en: With any number of players, a zero never obliges its holder to follow, and is never a trump. The original speaks of zeros only for two players.
    fr: Quel que soit le nombre de joueurs, un zéro n’oblige jamais à fournir et n’est jamais un atout. Le jeu d’origine ne parle des zéros qu’à deux joueurs.
    it: Con qualsiasi numero di giocatori, uno zero non obbliga mai a rispondere e non è mai una briscola. Il gioco originale parla degli zeri solo per due giocatori.
