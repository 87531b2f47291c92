# The cards and the numbers with which a game begins.
format: 1
tiles: then-start
title: {en: "Getting ready", fr: "La préparation", it: "La preparazione"}
then:
  deal:
    says: {en: "we deal {n|one card|_ cards} each", fr: "on distribue {n|une carte|_ cartes} à chacun", it: "distribuiamo {n|una carta|_ carte} a testa"}
    picture: back back → ☺
    about: [start]
    blanks:
      n: {kind: count, setting: hand_size}
    touches: [cards-needed]
    tried: yes
    writes:
      set: {hand_size: $n}
  hold:
    says:
      en: "I take {n} cards in my hand, to choose each time which one I play"
      fr: "je prends {n} cartes en main, pour choisir à chaque fois celle que je joue"
      it: "prendo {n} carte in mano, per scegliere ogni volta quale giocare"
    picture: 2a 8d 5c ?
    uses: [player.pile, turn]
    without: [hand]
    about: [start]
    blanks:
      n: {kind: count, only: [2..7]}
    writes:
      needs: [picking]
      set: {cards_in_hand: $n}
    instead:
      - uses: [player.pile, shown, stake, cards_left, cards_turned, turn_over, cards_shown, battle, fighters, strength]
        writes:
          needs: [holding]
          set: {cards_in_hand: $n}
  keep-up-to:
    says: {en: "we keep only the cards up to {n}", fr: "on ne garde que les cartes jusqu’à {n}", it: "teniamo solo le carte fino a {n}"}
    picture: 0a 1b 2c …
    about: [start]
    blanks:
      n: {kind: number, setting: max_value}
    touches: [cards-needed]
    tried: yes
    writes:
      set: {max_value: $n}
  remove-number:
    says: {en: "we take out every {n_short}", fr: "on enlève tous les {n_short}", it: "togliamo ogni {n_short}"}
    picture: ✗ 0a 0d
    uses: [max_value]
    about: [start]
    blanks: {n: card-number}
    touches: [cards-needed]
    tried: yes
    writes:
      forbid:
        in_deck: card.value == $n
  remove-colour:
    says: {en: "we take out the {colour} cards", fr: "on enlève les cartes {colour_plural}", it: "togliamo le carte {colour_plural}"}
    picture: ✗ 3c 8c
    uses: [max_value]
    about: [start]
    blanks: {colour: colour}
    touches: [cards-needed]
    tried: yes
    writes:
      forbid:
        in_deck: card.colour == $colour
  face-down:
    says:
      en: "we agree to lay {n|no card|one card|_ cards} face down in a battle"
      fr: "on décide de {n|ne poser aucune carte cachée|poser une carte cachée|poser _ cartes cachées} dans une bataille"
      it: "decidiamo di {n|non mettere carte coperte|mettere una carta coperta|mettere _ carte coperte} in una battaglia"
    picture: 5a back back
    uses: [battle]
    about: [start]
    blanks:
      n: {kind: count, setting: face_down}
    writes:
      set: {face_down: $n}
  # Any other number that a game lets its players choose.
  set-number:
    says: {en: "we choose {n} for “{setting}”", fr: "on choisit {n} pour « {setting} »", it: "scegliamo {n} per «{setting}»"}
    picture: "#? = #5"
    about: [start]
    blanks:
      setting: {kind: setting, but: [hand_size, max_value, face_down, cards_turned]}
      n: {kind: number, setting: $setting}
    touches: [cards-needed]
    tried: yes
    writes:
      set: {$setting: $n}
