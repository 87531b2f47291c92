format: 1
game: triomphe
title: Triomphe
text: Tressette for two teams, with a trump colour that beats the others.
extends: [tressette]
with: [named-trump]
players: [4]
age: 8
skills: [comparing, logic, strategy]
rules:
  find_trump:
    text:
      if colours is 4: Draw one of the four colours at random. It is the trump.
      otherwise: Draw one of the colours at random. It is the trump.
    when: game_started
    priority: 1000
    do: [draw_trump]
  draw_trump:
    quiet: yes
    do:
      - pick: {colour: colours}
      - name_trump: colour
origin: oiler
