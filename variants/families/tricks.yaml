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
  leader: {holds: player}
  led:
    holds: word
    title: {en: Colour led, fr: Couleur demandée, it: Colore di uscita}
  played_by: {holds: player, per: card}
rules:
  play:
    do: [trick]
  trick:
    text:
      en: "The first player leads a card, and its colour is the colour led. Then, going to the left, everyone else lays one: these cards are a trick. Whoever takes it keeps the cards, and leads the next."
      fr: "Le premier joueur entame en posant une carte : sa couleur est la couleur demandée. Puis chacun en pose une, en tournant vers la gauche : ces cartes forment un pli. Celui qui le remporte garde les cartes et entame le suivant."
      it: "Il primo giocatore apre con una carta: il suo colore è il colore di uscita. Poi ognuno ne gioca una, girando verso sinistra: queste carte sono una presa. Chi la vince tiene le carte e apre la successiva."
    do:
      - set: leader = player
      - turn: {who: starting_with(player)}
      - turn_to: winning_card(table).played_by
      - let: cards = table
      - move: table to taken
      - set: last_taker = player
      - announce: round_won
      - set: led = none
      - refill
  turn:
    do:
      - choose:
          card: hand
          where: may_play(card)
          ask: {en: "Which card do you lay?", fr: "Quelle carte poses-tu ?", it: "Quale carta giochi?"}
      - lay: card
  lay:
    given: [card]
    do:
      - move: card to table
      - set: card.played_by = player
      - set: led = led or colour_of(card)
      - announce: card_played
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
    text:
      en: The {rank|{highest_wins|highest|lowest}|strongest} card of the colour led takes the trick{has_trump|, unless a trump was played|}.
      fr: La plus {rank|{highest_wins|grande|petite}|forte} carte de la couleur demandée remporte le pli{has_trump|, sauf si un atout a été joué|}.
      it: La carta più {rank|{highest_wins|alta|bassa}|forte} del colore di uscita vince la presa{has_trump|, a meno che non sia stata giocata una briscola|}.
    given: [cards]
    is: first(card for card in table if card in best(contenders(standing(cards))))
  has_trump: no
  refill:
    text:
      en: After each trick everyone draws a card, the taker first, as long as there are cards to draw.
      fr: Après chaque pli, chacun pioche une carte, en commençant par le gagnant, tant qu’il en reste.
      it: Dopo ogni presa ognuno pesca una carta, a partire da chi ha vinto, finché ce ne sono.
    do:
      - draw: {who: starting_with(player)}
  out_of_cards: any(not hand for player in players)
  game_over:
    text:
      en: The game ends when the hands are empty.
      fr: La partie s’arrête quand les mains sont vides.
      it: La partita finisce quando non restano carte in mano.
    is: out_of_cards

  # What a sensible child weighs up. `height` and `prize` stay within 100, whatever the variants do to the cards.
  least_strength: min((strength(card) for card in deck if colour_of(card)), otherwise=0)
  most_strength: max((strength(card) for card in deck if colour_of(card)), otherwise=0)
  height:
    given: [card]
    is: 10 + 80 * (strength(card) - least_strength) // max(1, most_strength - least_strength) if colour_of(card) else 0
  prize:
    given: [card]
    is: 100 * points(card) // max(1, max(abs(points(other)) for other in deck))
  is_trump:
    given: [card]
    is: trump and colour_of(card) == trump
  power:
    given: [card]
    is: height(card) + (100 if is_trump(card) else 0)
  would_win:
    given: [card]
    is: card in best(contenders(standing(table + card)))
  partner_is_winning: team_count < player_count and count(table) > 1 and winning_card(table).played_by in team
  # A trump will bring its own points home later anyway.
  at_stake:
    given: [card]
    is: 50 + 2 * sum(prize(other) for other in table) + (0 if is_trump(card) else prize(card))
  wish_to_lead:
    given: [card]
    is: -prize(card) - power(card)
  wish_to_follow:
    given: [card]
    is: (prize(card) if partner_is_winning else at_stake(card) if would_win(card) else -prize(card)) - power(card)
strategies:
  casual:
    turn:
      card: wish_to_follow(card) if led else wish_to_lead(card)
events:
  round_won:
    given: [cards]
    story: {en: "{player} takes the trick.", fr: "{player} remporte le pli.", it: "{player} fa la presa."}
measures:
  leader_tricks:
    title: {en: Tricks taken by their leader, fr: Plis gagnés par celui qui entame, it: Prese vinte da chi apre}
    when: round_won
    if: player == leader
