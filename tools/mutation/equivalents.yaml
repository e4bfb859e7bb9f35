# The mutants that survive, by function, and why no scenario can kill them. docs/strength.md defines the kinds.

tiles:
  - kind: same
    why: The box has two of every face, so what it has beyond one of each is one of each.
    mutants:
      - 'BOX: Tiles = (*FACES, *(IN_BOX & Counter(FACES)).elements())'

sets._find_meanings:
  - kind: same
    why: These tests only skip a search that would find nothing, and a set has at least one real tile.
    mutants:
      - groups = _as_groups(tiles) if len({tile.number for tile in real}) <= 1 else ()
      - groups = _as_groups(tiles) if len({tile.number for tile in real}) >= 1 else ()
      - runs = _as_runs(tiles, in_order) if len({tile.colour for tile in real}) <= 1 else ()
      - runs = _as_runs(tiles, in_order) if len({tile.colour for tile in real}) >= 1 else ()
  - kind: unasked
    why: The box has no third joker to put in a set.
    mutants:
      - 'if len(tiles) < SHORTEST_SET or False:'

sets._as_groups:
  - kind: same
    why: The sum is never below 4.
    mutants:
      - 'if len(real) + len(missing) <= len(COLOURS):'
  - kind: same
    why: In a group, every real tile has the same number.
    mutants:
      - number = real[ -1].number

sets._as_runs:
  - kind: same
    why: Any real tile serves to place the run, since each place is tried.
    mutants:
      - colour, number = without_jokers(tiles)[ -1]
  - kind: same
    why: The two lists are equally long.
    mutants:
      - ascends = all(laid in (wanted, JOKER) for laid, wanted in zip(tiles, run, strict=False))
  - kind: same
    why: A run never lacks fewer tiles than it has jokers.
    mutants:
      - 'if len(missing) <= tiles.count(JOKER) and (ascends or not in_order):'

sets.meanings:
  - kind: same
    why: Among the values that can reach this line, the comparison picks just what == does.
    mutants:
      - return _remembered_meanings(tiles, rules.run_order >= "as-laid")

sets.counted_meaning:
  - kind: same
    why: Only valid sets are valued, so there is at least one meaning.
    mutants:
      - 'if False and (not options):'
      - 'if len({meaning.kind for meaning in options}) != 1 and rules.two_way_set != "highest":'

sets.set_identity:
  - kind: same
    why: Among the values that can reach this line, the comparison picks just what == does.
    mutants:
      - 'if rules.run_order <= "any" or any(meaning.kind == "group" for meaning in meanings(tiles, rules)):'
      - 'if rules.run_order == "any" or any(meaning.kind <= "group" for meaning in meanings(tiles, rules)):'

position.Turn:
  - kind: same
    why: A set that counts as both gone and come adds no tile and takes none.
    mutants:
      - places.append(place := left.index(tiles) if False and (tiles in left) else None)

opening.check_opening:
  - kind: reason
    why: Every way on from here is a refusal.
    mutants:
      - 'if False and (moves_a_joker(turn, rules)):'
      - 'if False and (not enough):'
      - 'if False and (table_untouched):'
      - 'if enough:'
      - 'if not moves_a_joker(turn, rules):'
      - 'if not not enough:'
      - 'if not table_untouched:'
  - kind: same
    why: Among the values that can reach this line, the comparison picks just what == does.
    mutants:
      - 'if enough and rules.opening_turn <= "continues":'
  - kind: same
    why: Each set after the turn is an old one or a new one, so the left side is never the smaller.
    mutants:
      - table_untouched = len(turn.table) + len(new) <= len(turn.table_after)

jokers.moves_a_joker:
  - kind: reason
    why: The release check still finds the reading that abandons nothing. The opening uses this only to choose a refusal.
    mutants:
      - return any(JOKER in tiles for tiles in gone) and True
      - return any(JOKER in tiles for tiles in gone) and any(abandoned_roles(turn, rules))
      - return any(JOKER in tiles for tiles in gone) or all(abandoned_roles(turn, rules))
  - kind: same
    why: If every set with a joker lies as it did, one reading abandons no role.
    mutants:
      - return True and all(abandoned_roles(turn, rules))

jokers.check_joker_release:
  - kind: same
    why: A joker that has not moved abandons nothing, which the last test accepts too.
    mutants:
      - 'if False or rules.joker_release == "free":'
  - kind: same
    why: Among the values that can reach this line, the comparison picks just what == does.
    mutants:
      - 'if not moves_a_joker(turn, rules) or rules.joker_release <= "free":'
      - substitutes = turn.played if rules.joker_release >= "replace-from-rack" else count_tiles(turn.table_after)
  - kind: reading
    why: 'It plays joker_release: replace-from-rack.'
    mutants:
      - substitutes = turn.played if rules.joker_release <= "replace-from-rack" else count_tiles(turn.table_after)

timeouts.settle_timeout:
  - kind: same
    why: Among the values that can reach this line, the comparison picks just what == does.
    mutants:
      - 'if rules.timeout_table >= "restore":'
      - return turn.table, 1 if rules.idle_timeout <= "one-tile" else rules.timeout_tiles
  - kind: reading
    why: 'It plays idle_timeout: one-tile.'
    mutants:
      - return turn.table, 1 if rules.idle_timeout >= "one-tile" else rules.timeout_tiles

game.step:
  - kind: same
    why: Among the values that can reach this line, the comparison picks just what == does.
    mutants:
      - 'if action.type <= "draw" and not state.pool:'
      - 'if action.type >= "pass" and state.pool:'
      - 'if action.type >= "timeout":'
  - kind: unasked
    why: A draw on an empty pool.
    mutants:
      - 'if False and (action.type == "draw" and not state.pool):'
      - 'if action.type < "draw" and not state.pool:'
  - kind: unasked
    why: A timeout with a forged tile.
    mutants:
      - return False or _end_turn(state, player, *settle_timeout(turn, rules), rules)

game.check_clock:
  - kind: same
    why: Among the values that can reach this line, the comparison picks just what == does.
    mutants:
      - 'if action.type >= "timeout":'
  - kind: unasked
    why: Every request gives the seconds.
    mutants:
      - 'if False and (action.seconds is None):'
  - kind: unasked
    why: A timeout at exactly the limit.
    mutants:
      - too_soon = action.seconds <= rules.turn_seconds

game._wait:
  - kind: same
    why: Among the values that can reach this line, the comparison picks just what == does.
    mutants:
      - 'if not player.opened and rules.declining <= "detected" and can_open(player.rack, rules):'
  - kind: reading
    why: 'It plays declining: referee.'
    mutants:
      - 'if not player.opened and rules.declining < "detected" and can_open(player.rack, rules):'
      - 'if False and (not player.opened and rules.declining == "detected" and can_open(player.rack, rules)):'

game._count_down:
  - kind: same
    why: Among the values that can reach this line, the comparison picks just what == does.
    mutants:
      - 'if state.pool or (played and rules.empty_pool >= "until-all-pass"):'
  - kind: unasked
    why: Every request with an empty pool gives turns_left.
    mutants:
      - return (state.turns_left or False) - 1

scoring.score_game:
  - kind: same
    why: An empty rack is the lowest there is, and each difference from 0 is the whole rack.
    mutants:
      - 'for seat, player in []:'
      - 'if False and (not player.rack):'

scoring._score_empty_pool:
  - kind: same
    why: Among the values that can reach this line, the comparison picks just what == does.
    mutants:
      - if flat_penalty(player, rules) is None or rules.unopened_at_empty_pool <= "difference"
      - 'if len(winners) > 1 and rules.lowest_tie <= "first-seat":'
  - kind: same
    why: There is at least one winner, and the first of one is that one.
    mutants:
      - 'if True and rules.lowest_tie == "first-seat":'
      - 'if len(winners) != 1 and rules.lowest_tie == "first-seat":'
      - 'if len(winners) > 0 and rules.lowest_tie == "first-seat":'
      - 'if len(winners) >= 1 and rules.lowest_tie == "first-seat":'
  - kind: same
    why: No total is below the lowest.
    mutants:
      - winners = [seat for seat in contenders if totals[seat] <= lowest]
  - kind: reading
    why: 'It plays unopened_at_empty_pool: difference.'
    mutants:
      - if flat_penalty(player, rules) is None or rules.unopened_at_empty_pool >= "difference"
  - kind: reading
    why: 'It plays lowest_tie: first-seat.'
    mutants:
      - 'if len(winners) > 1 and True:'
      - 'if len(winners) > 1 and rules.lowest_tie >= "first-seat":'
      - 'if len(winners) > 1 or rules.lowest_tie == "first-seat":'

scoring._settle:
  - kind: same
    why: A winner's debt is 0.
    mutants:
      - scores = [0 if False and (seat in winners) else -debt for seat, debt in enumerate(debts)]

match.check_sheet:
  - kind: reason
    why: The game's number is only in the refusal's words.
    mutants:
      - 'for number, game in enumerate(games, start= 0):'
      - 'for number, game in enumerate(games, start= 2):'

match.standings:
  - kind: same
    why: Among the values that can reach this line, the comparison picks just what == does.
    mutants:
      - merits = [(points[seat],) if rules.ranking <= "points" else (wins[seat], points[seat]) for seat in seats]
  - kind: same
    why: Every game of a sheet has the same seats.
    mutants:
      - seats = range(len(games[ -1].scores))

dealing:
  - kind: same
    why: The last eight tiles become stacks of seven and one, which nobody picks. The pool is the same.
    mutants:
      - FULL_STACKS = 15
  - kind: same
    why: Half of 15, rounded down, is 7 too.
    mutants:
      - RACK_SIZE = 15

dealing.first_player:
  - kind: same
    why: At least one seat is in each list, and no number is above the highest.
    mutants:
      - return FirstDraw(jokers, redraw=len(jokers) != 1 or rules.joker_first_draw == "redraw")
      - return FirstDraw(seats, redraw=len(seats) != 1)
      - seats = tuple(seat for seat, tile in enumerate(draws) if tile.number >= highest)
  - kind: same
    why: Among the values that can reach this line, the comparison picks just what == does.
    mutants:
      - return FirstDraw(jokers, redraw=len(jokers) > 1 or rules.joker_first_draw >= "redraw")
  - kind: reading
    why: 'It plays joker_first_draw: redraw.'
    mutants:
      - return FirstDraw(jokers, redraw=len(jokers) > 0 or rules.joker_first_draw == "redraw")
      - return FirstDraw(jokers, redraw=len(jokers) > 1 or rules.joker_first_draw <= "redraw")
      - return FirstDraw(jokers, redraw=len(jokers) >= 1 or rules.joker_first_draw == "redraw")

dealing.may_redeal:
  - kind: same
    why: No tile has a third copy.
    mutants:
      - doubles = [tile for tile, copies in Counter(rack).items() if copies >= 2]
  - kind: same
    why: Among the values that can reach this line, the comparison picks just what == does.
    mutants:
      - 'if JOKER in doubles and rules.joker_pair >= "not-a-double":'
  - kind: reading
    why: 'It plays joker_pair: double.'
    mutants:
      - 'if False and (JOKER in doubles and rules.joker_pair == "not-a-double"):'
      - 'if JOKER in doubles and rules.joker_pair > "not-a-double":'
