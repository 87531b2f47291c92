# Points, and the end of the game. "Is worth" replaces a card's points; "get" adds a part to the score.
format: 1
tiles: then-scoring
title: {en: "Points and the end", fr: "Les points et la fin", it: "I punti e la fine"}
then:
  is-worth:
    says: {en: "it is worth {points}", fr: "elle vaut {points}", it: "vale {points}"}
    picture: 5d = ½
    uses: [points(card)]
    about: [counting]
    blanks: {points: points}
    writes:
      except:
        points: {if: $if, is: $points}
    instead:
      # These games count 1 for each card held.
      - uses: [cards_held]
        without: [points]
        says: {en: "it is worth {points} instead of 1", fr: "elle vaut {points} au lieu de 1", it: "vale {points} invece di 1"}
        writes:
          add:
            card_worth:
              title: {en: Difference from 1 point a card, fr: Écart avec 1 point par carte, it: Differenza rispetto a 1 punto per carta}
              score: sum($points - 1 for card in $held if $if)
  worth-double:
    says: {en: it is worth double, fr: elle vaut le double, it: vale il doppio}
    picture: 5d ×2
    uses: [points(card)]
    without: [deal_number]
    about: [counting]
    needs_if: yes
    writes:
      except:
        points: {if: $if, is: 2 * points(card)}
  get:
    says: {en: "I get {points} extra", fr: "je gagne {points} en plus", it: "guadagno {points} in più"}
    picture: ☺ +2
    uses: [player.taken]
    about: [steps, me]
    blanks:
      points: {kind: points, but: ["0"]}
    touches: [points]
    do:
      - gain: $points
    instead:
      - about: [end]
        do: []
        needs_if: yes
        writes:
          add:
            bonus:
              score: $points if $if else 0
      - uses: []
        about: [counting]
        do: []
        writes:
          add:
            bonus:
              score: sum($points for card in $won if $if)
  lose:
    says: {en: "I lose {points}", fr: "je perds {points}", it: "perdo {points}"}
    picture: ☺ −2
    uses: [player.taken]
    about: [steps, me]
    blanks:
      points: {kind: points, but: ["0"]}
    touches: [points]
    do:
      - gain: -$points
    instead:
      - about: [end]
        do: []
        needs_if: yes
        writes:
          add:
            penalty_points:
              score: -$points if $if else 0
      - uses: []
        about: [counting]
        do: []
        writes:
          add:
            penalty_points:
              score: -sum($points for card in $won if $if)
  score-double:
    says: {en: my score is doubled, fr: mon score est doublé, it: il mio punteggio raddoppia}
    picture: ☺ ×2
    uses: [player.taken]
    about: [end]
    needs_if: yes
    writes:
      except:
        final_score: {if: $if, is: 2 * final_score(total)}
  fewest-points-win:
    says: {en: the lowest score wins, fr: c’est le plus petit score qui gagne, it: vince il punteggio più basso}
    picture: "★ #3 < #9"
    uses: [player.taken]
    about: [end]
    writes:
      replace:
        winners: with_lowest(player.score for player in players)
    instead:
      - uses: [player.pile]
        says: {en: whoever has the fewest cards wins, fr: c’est celui qui a le moins de cartes qui gagne, it: vince chi ha meno carte}
        writes:
          replace:
            winners: with_lowest(player.score for player in everyone)
      - uses: [player.hand, cards_held]
        says: {en: whoever has the most cards wins, fr: c’est celui qui a le plus de cartes qui gagne, it: vince chi ha più carte}
        picture: ★ back back back
        writes:
          replace:
            winners: with_highest(player.score for player in players)
  nearest-score:
    says: {en: "the score nearest to {n} wins", fr: "c’est le score le plus proche de {n} qui gagne", it: "vince il punteggio più vicino a {n}"}
    picture: "→ #10 ←"
    uses: [player.taken]
    about: [end]
    blanks:
      n: {kind: number, only: [1..21, "25", "30", "50", "100"]}
    writes:
      replace:
        winners: with_lowest(abs(player.score - $n) for player in players)
  stop:
    says: {en: we stop and count, fr: on s’arrête et on compte, it: ci fermiamo e contiamo}
    picture: ■
    about: [steps, me]
    needs_if: yes
    touches: [end]
    last: yes
    do:
      - stop: game
    instead:
      - about: [time-up]
        needs_if: no
        do: []
        writes:
          allow:
            game_over: $if
  i-win:
    says: {en: I win the game at once, fr: je gagne la partie tout de suite, it: vinco subito la partita}
    picture: ☺ ★
    about: [steps, me]
    needs_if: yes
    touches: [end]
    last: yes
    do:
      - set: champion = player
      - stop: game
    writes:
      variables:
        champion: {holds: player}
      except:
        winners: {if: champion, is: champion.team}
  i-lose:
    says: {en: I lose the game at once and the others win, fr: je perds tout de suite et les autres gagnent, it: perdo subito la partita e vincono gli altri}
    picture: ☺ ■
    about: [steps, me]
    needs_if: yes
    touches: [end]
    last: yes
    do:
      - set: loser = player
      - stop: game
    writes:
      variables:
        loser: {holds: player}
      except:
        winners: {if: loser, is: everyone - loser.team}
