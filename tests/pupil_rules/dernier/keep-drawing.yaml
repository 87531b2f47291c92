format: 1
variant: keep-drawing
for: [dernier]
title: Keep drawing until you can play.
replace:
  when_blocked:
    do:
      - if: stock or count(discard) > 1
        then:
          - draw: 1
          - turn
