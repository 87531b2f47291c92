# Points, and the end of the game. "Is worth" replaces a card's points; "get" adds a part to the score.
format: 1
tiles: then-scoring
title: Points and the end
then:
  is-worth:
    says: it is worth {points}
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
        says: it is worth {points} instead of 1
        writes:
          add:
            card_worth:
              title: Difference from 1 point a card
              score: sum($points - 1 for card in $held if $if)
  worth-double:
    says: it is worth double
    picture: 5d ×2
    uses: [points(card)]
    without: [deal_number]
    about: [counting]
    needs_if: yes
    writes:
      except:
        points: {if: $if, is: 2 * points(card)}
  get:
    says: I get {points} extra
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
    says: I lose {points}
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
    says: my score is doubled
    picture: ☺ ×2
    uses: [player.taken]
    about: [end]
    needs_if: yes
    writes:
      except:
        final_score: {if: $if, is: 2 * final_score(total)}
  fewest-points-win:
    says: the lowest score wins
    picture: "★ #3 < #9"
    uses: [player.taken]
    about: [end]
    writes:
      replace:
        winners: with_lowest(player.score for player in players)
    instead:
      - uses: [player.pile]
        says: whoever has the fewest cards wins
        writes:
          replace:
            winners: with_lowest(player.score for player in everyone)
      - uses: [player.hand, cards_held]
        says: whoever has the most cards wins
        picture: ★ back back back
        writes:
          replace:
            winners: with_highest(player.score for player in players)
  nearest-score:
    says: the score nearest to {n} wins
    picture: "→ #10 ←"
    uses: [player.taken]
    about: [end]
    blanks:
      n: {kind: number, only: [1..21, "25", "30", "50", "100"]}
    writes:
      replace:
        winners: with_lowest(abs(player.score - $n) for player in players)
  stop:
    says: we stop and count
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
    says: I win the game at once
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
    says: I lose the game at once and the others win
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
