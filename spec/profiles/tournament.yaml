# yaml-language-server: $schema=../../schemas/profile.schema.json
format: 1
description: The Korean organiser's official tournament rulebook.
rules:
  opening_points: 30
  opening_turn: ends
  pass_stacks: true
  draw_order: stacks
  turn_seconds: 40
  timeout_table: keep-finished
  timeout_tiles: 3
  joker_penalty: 50
  never_opened_penalty: 100
  declined_opening_penalty: 200
  empty_pool: one-round
  redeal_pairs: 3
  ranking: wins-then-points
  rack_size: 14
  box_jokers: 2
  after_thirteen: nothing
  two_jokers: allowed
  opening_sets: any
  opening_joker: its-tile
  winner_score: losses
  empty_pool_charge: difference

  # The readings that an engine may follow, the preferred one first.
  run_order: [as-laid, any]
  two_way_set: [highest, run, group]
  joker_release: [replace, replace-from-rack]  # Not free: clause 3.3 asks for the fitting tile.
  idle_timeout: [penalty, one-tile]
  lowest_tie: [shared, first-seat]
  unopened_at_empty_pool: [flat, difference, rack-decides]
  declining: [detected, referee]
  joker_first_draw: [highest, redraw, lowest, thirteen]
  joker_pair: [not-a-double, double]
  first_draw_tie: [redraw, first-seat]
requires: [sets, values, turns, racks, scoring, match, shuffle, setup, game, timing]
