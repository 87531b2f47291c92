# Groundwork for powers that the next player may answer. `threaten` adds cards to what is owed.
format: 1
variant: threats
uses: [hand, discard, turn, may_play, lay, draw, turn_missed]
hidden: yes
variables:
  threat: {holds: card}
  threatener: {holds: player}
  owed: 0
add:
  threatened: threat and threatener != player
  threaten:
    given: [card, count = 0]
    phrase:
      en: the next player {count|misses their turn|draws a card and misses their turn|draws _ cards and misses their turn}, unless they answer with the same number and pass {count|the threat|the growing debt|the growing debt} on
      fr: le joueur suivant {count|passe son tour|pioche une carte et passe son tour|pioche _ cartes et passe son tour}, sauf s’il répond avec le même nombre et transmet {count|la menace|la dette, qui s’additionne|la dette, qui s’additionne}
      it: il giocatore seguente {count|salta il turno|pesca una carta e salta il turno|pesca _ carte e salta il turno}, a meno che non risponda con lo stesso numero e passi al prossimo {count|la minaccia|il debito, che si somma|il debito, che si somma}
    do:
      - set: threat = card
      - set: threatener = player
      - add: count to owed
  answer:
    do:
      - choose:
          card: hand
          where: may_play(card)
          then:
            - threaten: card
            - lay: card
          or:
            accept: [give_in]
  give_in:
    do:
      - let: count = owed
      - set: threat = none
      - set: owed = 0
      - announce: turn_missed
      - draw: count
except:
  turn: {if: threatened, do: [answer]}
allow:
  may_play: threatened and card.value == threat.value
forbid:
  may_play:
    if: threatened and card.value != threat.value
    text:
      en: A player threatened by a card’s power may answer only with the same number, in any colour.
      fr: Celui que menace le pouvoir d’une carte ne peut répondre qu’avec le même nombre, de n’importe quelle couleur.
      it: Chi è minacciato dal potere di una carta può rispondere solo con lo stesso numero, di qualsiasi colore.
strategies:
  casual:
    answer: {card: 1, accept: 0}
words:
  accept: {en: I accept, fr: j’accepte, it: accetto}
rulings:
  - en: A threatened player may answer or accept. A zero is no answer, but a power card laid after a zero has its power.
    fr: Un joueur menacé peut répondre ou accepter. Un zéro n’est pas une réponse, mais une carte à pouvoir posée après un zéro garde son pouvoir.
    it: Chi è minacciato può rispondere o accettare. Uno zero non è una risposta, ma una carta con un potere giocata dopo uno zero mantiene il suo potere.
