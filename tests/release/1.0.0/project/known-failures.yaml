# Cases that this engine is known to fail, and why. A case that passes again must be taken out.
format: 1
failures:
  joker-one-of-two-kept: checking that a joker is still on the table without counting them
  turn-takes-one-of-twin-tiles: checking that each old tile is still there without counting its copies
  turn-twin-set-vanishes: matching two old sets with the same new one
