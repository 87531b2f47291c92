# How cards count, and who wins a comparison. Each tile touches one stage of it.
format: 1
tiles: then-comparing
title: {en: "Who wins", fr: "Qui gagne", it: "Chi vince"}
then:
  lowest-wins:
    says: {en: the lowest wins, fr: c’est le plus petit qui gagne, it: vince il più basso}
    picture: ★ 2a 9d
    about: [comparing]
    touches: [ranking]
    writes:
      replace: {highest_wins: no}
  nearest:
    says: {en: "the nearest to {n} wins", fr: "c’est le plus proche de {n} qui gagne", it: "vince il più vicino a {n}"}
    picture: → 5c ←
    about: [comparing]
    blanks:
      n: {kind: number, only: [0..20, "25", "30", "50", "100"]}
    touches: [ranking]
    writes:
      replace:
        rank: -abs(total - $n)
  furthest:
    says: {en: "the furthest from {n} wins", fr: "c’est le plus éloigné de {n} qui gagne", it: "vince il più lontano da {n}"}
    picture: ← 5c →
    about: [comparing]
    blanks:
      n: {kind: number, only: [1..20, "25", "30", "50"]}
    touches: [ranking]
    writes:
      replace:
        rank: abs(total - $n)
  not-over:
    says: {en: "whatever goes over {n} counts as 0", fr: "tout ce qui dépasse {n} compte pour 0", it: "tutto ciò che supera {n} conta 0"}
    picture: 9d ✗
    about: [comparing]
    blanks:
      n: {kind: number, only: [3..21, "25", "30", "50"]}
    writes:
      replace:
        rank: total if total <= $n else 0
  even-wins:
    says: {en: an even number beats an odd one, fr: un nombre pair bat un nombre impair, it: un numero pari batte uno dispari}
    picture: ★ 2b 9c
    about: [comparing]
    touches: [ranking]
    writes:
      replace:
        rank: total + 10000 if total % 2 == 0 else total
  odd-wins:
    says: {en: an odd number beats an even one, fr: un nombre impair bat un nombre pair, it: un numero dispari batte uno pari}
    picture: ★ 3c 8b
    about: [comparing]
    touches: [ranking]
    writes:
      replace:
        rank: total + 10000 if total % 2 == 1 else total
  ones-digit:
    says: {en: only the ones digit counts (14 counts as 4), fr: seul le chiffre des unités compte (14 compte pour 4), it: conta solo la cifra delle unità (14 conta 4)}
    picture: "#14 → #4"
    about: [comparing]
    writes:
      replace:
        rank: total % 10
  any-colour:
    says: {en: "every card can win, whatever its colour", fr: "toute carte peut gagner, quelle que soit sa couleur", it: "ogni carta può vincere, di qualunque colore sia"}
    picture: 3a 9d ★
    uses: [contenders(cards)]
    about: [comparing]
    writes:
      replace: {contenders: cards}
  colour-ties:
    says: {en: cards that are all of one colour tie, fr: des cartes toutes de la même couleur sont à égalité, it: carte tutte dello stesso colore pareggiano}
    picture: 2d = 9d
    without: [trick]
    about: [comparing]
    writes:
      except:
        strongest:
          if: all(card.colour == other.colour for entry in entries for card in cards_of(entry) for rival in entries for other in cards_of(rival))
          is: entries
  close-ties:
    says: {en: "a gap of {n} or less is a tie", fr: "un écart de {n} ou moins compte comme une égalité", it: "una differenza di {n} o meno è un pareggio"}
    picture: 5a ≈ 6d
    without: [trick]
    about: [comparing]
    blanks:
      n: {kind: number, only: [1..5]}
    writes:
      replace:
        strongest: entry for entry in entries if all(strength(rival) - strength(entry) <= $n for rival in entries)
  add:
    says: {en: "we each turn {n} and add them", fr: "chacun en retourne {n} et les additionne", it: "ognuno ne gira {n} e le somma"}
    picture: 3a + 4d
    about: [comparing]
    blanks:
      n: {kind: count, only: [2..3]}
    writes:
      set: {cards_turned: $n}
      replace:
        combine:
          is: sum(worth(card) for card in cards)
          phrase: {en: the sums, fr: les sommes, it: le somme}
  multiply:
    says: {en: "we each turn {n} and multiply them", fr: "chacun en retourne {n} et les multiplie", it: "ognuno ne gira {n} e le moltiplica"}
    picture: 3a × 4d
    about: [comparing]
    blanks:
      n: {kind: count, only: [2..3]}
    writes:
      set: {cards_turned: $n}
      replace:
        combine:
          is: product(worth(card) for card in cards)
          phrase: {en: the products, fr: les produits, it: i prodotti}
  subtract:
    says: {en: we each turn 2 and work out their difference, fr: chacun en retourne 2 et calcule leur différence, it: ognuno ne gira 2 e calcola la differenza}
    picture: 7a − 4d
    about: [comparing]
    writes:
      set: {cards_turned: 2}
      replace:
        combine:
          is: abs(worth(first(cards)) - worth(last(cards))) if count(cards) > 1 else sum(worth(card) for card in cards)
          phrase: {en: the differences, fr: les différences, it: le differenze}
  tens-and-ones:
    says: {en: "we each turn 2 and read them as tens and ones (3 and 7 make 37)", fr: "chacun en retourne 2 et lit dizaines et unités (3 et 7 font 37)", it: "ognuno ne gira 2 e legge decine e unità (3 e 7 fanno 37)"}
    picture: "3a 7d = #37"
    # Cards chosen together have no first and second.
    without: [hand]
    about: [comparing]
    writes:
      set: {cards_turned: 2}
      replace:
        combine:
          is: 10 * worth(first(cards)) + worth(last(cards)) if count(cards) > 1 else sum(worth(card) for card in cards)
          phrase: {en: the numbers made, fr: les nombres formés, it: i numeri formati}
  biggest-number:
    says: {en: "we each turn 2 and make the biggest number (3 and 7 make 73)", fr: "chacun en retourne 2 et forme le plus grand nombre (3 et 7 font 73)", it: "ognuno ne gira 2 e forma il numero più grande (3 e 7 fanno 73)"}
    picture: "3a 7d = #73"
    about: [comparing]
    writes:
      set: {cards_turned: 2}
      replace:
        combine:
          is: sum(worth(card) for card in cards) + (9 * max(worth(card) for card in cards) if count(cards) > 1 else 0)
          phrase: {en: the numbers made, fr: les nombres formés, it: i numeri formati}
  smallest-number:
    says: {en: "we each turn 2 and make the smallest number (7 and 3 make 37)", fr: "chacun en retourne 2 et forme le plus petit nombre (7 et 3 font 37)", it: "ognuno ne gira 2 e forma il numero più piccolo (7 e 3 fanno 37)"}
    picture: "7a 3d = #37"
    about: [comparing]
    writes:
      set: {cards_turned: 2}
      replace:
        combine:
          is: sum(worth(card) for card in cards) + (9 * min(worth(card) for card in cards) if count(cards) > 1 else 0)
          phrase: {en: the numbers made, fr: les nombres formés, it: i numeri formati}
  best-card:
    says: {en: "we each turn {n} and only the highest counts", fr: "chacun en retourne {n} et seule la plus grande compte", it: "ognuno ne gira {n} e conta solo la più alta"}
    picture: 3a 8d ✓
    about: [comparing]
    blanks:
      n: {kind: count, only: [2..3]}
    writes:
      set: {cards_turned: $n}
      replace:
        combine:
          is: max((worth(card) for card in cards), otherwise=0)
          phrase: {en: each player’s highest card, fr: la plus grande carte de chacun, it: la carta più alta di ognuno}
  beats-all:
    says: {en: it beats every other kind of card, fr: elle bat toutes les autres sortes de cartes, it: batte ogni altro tipo di carta}
    picture: 2b ★
    about: [compared]
    needs_if: yes
    writes:
      allow:
        upsets: $if and not ($if_other)
  beats-number:
    says: {en: "it beats {n}", fr: "elle bat {n}", it: "batte {n}"}
    picture: 0b ★ 10c
    about: [compared]
    needs_if: yes
    blanks: {n: card-number}
    writes:
      allow:
        upsets: $if and other.value == $n
  beats-colour:
    says: {en: "it beats the {colour} cards", fr: "elle bat les cartes {colour_plural}", it: "batte le carte {colour_plural}"}
    picture: 1a ★ 6d 9d
    about: [compared]
    needs_if: yes
    blanks: {colour: colour}
    writes:
      allow:
        upsets: $if and other.colour == $colour
  loses-to-all:
    says: {en: it loses to every other kind of card, fr: elle perd contre toutes les autres sortes de cartes, it: perde contro ogni altro tipo di carta}
    picture: 10c ✗
    about: [compared]
    needs_if: yes
    writes:
      allow:
        upsets: $if_other and not ($if)
  counts-as:
    says: {en: "it counts as {n}", fr: "elle compte pour {n}", it: "conta come {n}"}
    picture: "1d = #11"
    about: [compared]
    needs_if: yes
    blanks:
      n: {kind: number, only: [0..15, "20", "100"]}
    writes:
      except:
        worth: {if: $if, is: $n}
  counts-double:
    says: {en: it counts double, fr: elle compte double, it: conta il doppio}
    picture: 4d ×2
    about: [compared]
    needs_if: yes
    writes:
      except:
        worth: {if: $if, is: 2 * worth(card)}
  counts-half:
    says: {en: it counts half, fr: elle compte pour moitié, it: conta la metà}
    picture: 8a ÷2
    about: [compared]
    needs_if: yes
    writes:
      except:
        worth: {if: $if, is: worth(card) / 2}
  counts-more:
    says: {en: "it counts {n} more", fr: "elle compte {n} de plus", it: "conta {n} in più"}
    picture: 4b +3
    about: [compared]
    needs_if: yes
    blanks:
      n: {kind: number, only: [1..10]}
    writes:
      except:
        worth: {if: $if, is: worth(card) + $n}
  counts-less:
    says: {en: "it counts {n} less", fr: "elle compte {n} de moins", it: "conta {n} in meno"}
    picture: 9c −3
    about: [compared]
    needs_if: yes
    blanks:
      n: {kind: number, only: [1..10]}
    writes:
      except:
        worth: {if: $if, is: worth(card) - $n}
  wins-tie:
    says: {en: it wins, fr: elle gagne, it: vince}
    picture: 5d ★
    about: [tie]
    needs_if: yes
    writes:
      except:
        tie_break: {if: $if, is: 1}
  loses-tie:
    says: {en: it loses, fr: elle perd, it: perde}
    picture: 5a ✗
    about: [tie]
    needs_if: yes
    writes:
      except:
        tie_break: {if: $if, is: -1}
