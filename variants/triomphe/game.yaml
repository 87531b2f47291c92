format: 1
game: triomphe
title: {en: Triomphe, fr: Triomphe, it: Trionfo}
text:
  en: Tressette for two teams, with a trump colour that beats the others.
  fr: Le Tressette à deux équipes, avec une couleur d’atout qui bat les autres.
  it: Il Tressette a coppie, con un colore di briscola che batte gli altri.
extends: [tressette]
with: [named-trump]
players: [4]
age: 8
skills: [comparing, logic, strategy]
rules:
  find_trump:
    text:
      en: Draw one of the four colours at random. It is the trump.
      fr: "On tire au sort une des quatre couleurs : c’est l’atout."
      it: "Si estrae a sorte uno dei quattro colori: è la briscola."
    when: game_started
    priority: 1000
    do: [draw_trump]
  draw_trump:
    quiet: yes
    do:
      - pick: {colour: colours}
      - name_trump: colour
credit:
  en: Adapted from OILER’s game for its Oiler Cards (it.oiler.education/cards). The wording and drawings are ours, and we are not affiliated with OILER.
  fr: Adapté du jeu d’OILER pour ses Oiler Cards (it.oiler.education/cards). Les textes et les dessins sont les nôtres, et nous ne sommes pas affiliés à OILER.
  it: Adattato dal gioco di OILER per le sue Oiler Cards (it.oiler.education/cards). Testi e disegni sono nostri, e non siamo affiliati a OILER.
