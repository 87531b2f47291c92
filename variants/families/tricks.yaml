# Trick-taking: everyone lays a card, and the best card takes them all.
format: 1
family: tricks
extends: [hands, comparing, taking]
length: {en: trick|tricks, fr: pli|plis, it: presa|prese}
zones:
  table:
    seen_by: everyone
    title: {en: the table, fr: la table, it: il tavolo}
variables:
  led:
    holds: word
    title: {en: Colour led, fr: Couleur demandée, it: Colore di uscita}
  played_by: {holds: player, per: card}
rules:
  trump: none
  colour_of:
    given: [card]
    is: card.colour
  in_colour:
    given: [cards, colour]
    is: card for card in cards if colour and colour_of(card) == colour
  contenders:
    given: [cards]
    is: in_colour(cards, trump) or in_colour(cards, led) or cards
  winning_card:
    given: [cards]
    is: first(card for card in table if card in best(contenders(standing(cards))))
  play:
    do: [trick]
  trick:
    text:
      en: The leader lays a card, then each player in turn. The {highest_wins|highest|lowest} card of the colour led takes the trick, and its player leads next.
      fr: Le premier joueur pose une carte, puis chacun à son tour. La plus {highest_wins|forte|faible} carte de la couleur demandée remporte le pli, et celui qui l’a posée entame le suivant.
      it: Il primo gioca una carta, poi ognuno a turno. La carta più {highest_wins|alta|bassa} del colore di uscita vince la presa, e chi l’ha giocata apre la successiva.
    do:
      - turn: {who: starting_with(player)}
      - turn_to: winning_card(table).played_by
      - let: cards = table
      - move: table to taken
      - set: led = none
      - set: last_taker = player
      - announce: round_won
      - refill
  turn:
    do:
      - choose:
          card: hand
          where: may_play(card)
      - move: card to table
      - set: card.played_by = player
      - set: led = led or colour_of(card)
      - announce: card_played
  refill:
    do:
      - if: stock
        draw: {who: starting_with(player)}
  game_over:
    text:
      en: The game ends when the cards run out.
      fr: La partie s’arrête quand il n’y a plus de cartes à jouer.
      it: La partita finisce quando non ci sono più carte da giocare.
    is: any(not hand for player in players)
  # What a sensible child weighs up.
  would_win:
    given: [card]
    is: card in best(contenders(standing(table + card))) if led else no
  partner_is_winning: led and winning_card(table).played_by in team
strategies:
  casual:
    turn:
      card: >-
        strength(card) if not led
        else 20 * points(card) - strength(card) if partner_is_winning
        else 100 - strength(card) if would_win(card)
        else -20 * points(card) - strength(card)
events:
  round_won:
    given: [cards]
    story: {en: "{player} takes the trick.", fr: "{player} remporte le pli.", it: "{player} fa la presa."}
