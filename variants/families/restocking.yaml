# Games in which used cards are shuffled into a new stock when a player must draw and the stock is empty.
#
#   extends:
#     - restocking: {from: table, kept: 0}
format: 1
family: restocking
title: Making a new stock
extends: [hands]
parameters:
  from: {default: discard, text: The zone whose cards make the new stock.}
  kept: {default: 1, text: How many of its top cards stay where they are.}
rules:
  new_stock:
    when: stock_empty
    if: count($from) > $kept
    do:
      - move: $from - top($from, $kept) to stock
      - shuffle: stock
      - announce: stock_rebuilt
events:
  stock_rebuilt:
    story: The discards are shuffled into a new stock.
