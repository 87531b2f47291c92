# Groundwork for making any player miss a turn: `lose_turn`, with `who:` for another.
format: 1
variant: missed-turns
uses: [next_player, turn_missed]
hidden: yes
variables:
  sits_out: {start: no, per: player}
add:
  lose_turn:
    do:
      - set: sits_out = yes
except:
  # No turn starts, so a game that counts idle turns does not take this for one.
  play:
    if: sits_out
    do:
      - set: sits_out = no
      - announce: turn_missed
      - turn_to: next(player)
