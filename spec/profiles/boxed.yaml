# yaml-language-server: $schema=../../schemas/profile.schema.json
format: 1
description: >-
  The leaflet in the box (Lemada, 2019 and 2025). These values come from three independent summaries that agree, not
  from the leaflet itself. The leaflet also has a freed joker go into "a new set", which it leaves undefined. The kit
  asks only about sets that are new by any meaning of the word.
extends: tournament
rules:
  pass_stacks: false
  draw_order: any
  turn_seconds: 60
  timeout_table: restore
  joker_penalty: 30
  never_opened_penalty: null
  declined_opening_penalty: null
  empty_pool: until-all-pass
  redeal_pairs: null

  joker_release: free  # Three of the leaflet's four examples free a joker without its tile.
  idle_timeout: one-tile
requires: [sets, turns, scoring]
