# What may be laid, and what it takes.
format: 1
tiles: then-choosing
title: {en: "What is allowed", fr: "Ce qui est permis", it: "Che cosa è permesso"}
then:
  may-lay:
    says: {en: I may always lay it, fr: j’ai toujours le droit de la poser, it: posso sempre giocarla}
    picture: 8d ✓
    about: [choosing]
    touches: [laying]
    writes:
      allow:
        may_play: $if
  may-not-lay:
    says: {en: I may not lay it, fr: je n’ai pas le droit de la poser, it: non posso giocarla}
    picture: 9c ✗
    about: [choosing]
    needs_if: yes
    touches: [laying]
    writes:
      forbid:
        may_play: $if
  only-these:
    says: {en: "I may lay it, but no other kind of card", fr: "j’ai le droit de la poser, mais aucune autre sorte de carte", it: "posso giocarla, ma nessun altro tipo di carta"}
    picture: 8d ✓ 3a ✗
    # Elsewhere, a player who has no such card could not go on.
    uses: [when_blocked]
    about: [choosing]
    needs_if: yes
    touches: [laying]
    writes:
      allow:
        may_play: $if
      forbid:
        may_play: not ($if)
  lay-first:
    says: {en: I must lay it before any other kind of card, fr: je dois la poser avant toute autre sorte de carte, it: devo giocarla prima di ogni altro tipo di carta}
    picture: 5b !
    about: [choosing]
    needs_if: yes
    touches: [laying]
    writes:
      forbid:
        may_play: not ($if) and any($if_other and may_play(other) for other in player.hand)
  lay-last:
    says: {en: I may lay it only when I have no other choice, fr: je ne peux la poser que si je n’ai pas le choix, it: posso giocarla solo se non ho altra scelta}
    picture: … 5b
    about: [choosing]
    needs_if: yes
    touches: [laying]
    writes:
      forbid:
        may_play: $if and any(not ($if_other) and may_play(other) for other in player.hand)
  takes-any:
    says: {en: it can take any card on the table, fr: elle peut prendre n’importe quelle carte de la table, it: può prendere una carta qualsiasi dal tavolo}
    picture: 1b → ?
    uses: ["may_take(card, cards)"]
    about: [taking]
    touches: [reach]
    writes:
      allow:
        may_take: $if and count(cards) == 1
  takes-all:
    says: {en: it takes all the cards on the table, fr: elle prend toutes les cartes de la table, it: prende tutte le carte del tavolo}
    picture: 1b → 4a 9d
    uses: ["may_take(card, cards)", within_reach(card), table]
    about: [taking]
    needs_if: yes
    writes:
      allow:
        may_take: $if
      except:
        within_reach:
          if: table and $if
          is: groups(table, size=count(table))
  takes-to-make:
    says: {en: "it can also take a card that makes {n} with it", fr: "elle peut aussi prendre une carte qui fait {n} avec elle", it: "può anche prendere una carta con cui fa {n}"}
    picture: 3a + 7d
    uses: ["may_take(card, cards)"]
    about: [taking]
    touches: [reach]
    blanks:
      n: {kind: number, only: [5..20]}
    writes:
      allow:
        may_take: $if and card.value + sum(other.value for other in cards) == $n
  takes-sum:
    says: {en: it can take several cards that add up to its number, fr: elle peut prendre plusieurs cartes dont la somme fait son nombre, it: può prendere più carte che sommate fanno il suo numero}
    picture: 7b → 3a + 4d
    uses: ["may_take(card, cards)", within_reach(card), table]
    about: [taking]
    touches: [reach]
    writes:
      except:
        within_reach:
          if: $if
          is: groups(table, total=card.value)
  takes-colour:
    says: {en: it can also take a card of its own colour, fr: elle peut aussi prendre une carte de sa couleur, it: può anche prendere una carta del suo colore}
    picture: 2d → 9d
    uses: ["may_take(card, cards)"]
    about: [taking]
    touches: [reach]
    writes:
      allow:
        may_take: $if and count(cards) == 1 and first(cards).colour == card.colour
  takes-lower:
    says: {en: it can also take a lower card, fr: elle peut aussi prendre une carte plus petite, it: può anche prendere una carta più bassa}
    picture: 8b → 3a
    uses: ["may_take(card, cards)"]
    about: [taking]
    touches: [reach]
    writes:
      allow:
        may_take: $if and count(cards) == 1 and first(cards).value < card.value
  takes-double:
    says: {en: it can also take its double or its half, fr: elle peut aussi prendre son double ou sa moitié, it: può anche prendere il suo doppio o la sua metà}
    picture: 3b → 6a
    uses: ["may_take(card, cards)"]
    about: [taking]
    touches: [reach]
    writes:
      allow:
        may_take: $if and count(cards) == 1 and (first(cards).value == 2 * card.value or 2 * first(cards).value == card.value)
  takes-nothing:
    says: {en: it takes nothing, fr: elle ne prend rien, it: non prende niente}
    picture: 6b ✗ 6d
    uses: ["may_take(card, cards)"]
    about: [taking]
    needs_if: yes
    writes:
      forbid:
        may_take: $if
