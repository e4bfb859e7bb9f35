# The mutants that survive, by function, and why no scenario can kill them. The kinds are:
#   same     It gives the same answer to every possible question, under every option value.
#   reason   It changes only the reason or the words of a refusal.
#   reading  It always plays another allowed reading, or gives another right answer.
#   unasked  It differs only on what the kit never asks, or that its requests never hold.

tiles:
  - kind: same
    why: The box has two of every face, so what it has beyond one of each is one of each.
    mutants:
      - 'BOX: Tiles = (*FACES, *(IN_BOX & Counter(FACES)).elements())'

tiles.box_with:
  - kind: same
    why: For 0, 1 and 2 jokers the shift gives 2, 1 and 0, as the difference does.
    mutants:
      - return without(BOX, [JOKER] * (JOKERS >> jokers))

sets._find_meanings:
  - kind: same
    why: These tests only skip a search that would find nothing, and a set has at least one real tile.
    mutants:
      - groups = _as_groups(tiles) if len({tile.number for tile in real}) <= 1 else ()
      - groups = _as_groups(tiles) if len({tile.number for tile in real}) >= 1 else ()
      - runs = tuple(_as_runs(tiles, in_order)) if len({tile.colour for tile in real}) <= 1 else ()
      - runs = tuple(_as_runs(tiles, in_order)) if len({tile.colour for tile in real}) >= 1 else ()
  - kind: unasked
    why: The box has no third joker to put in a set.
    mutants:
      - 'if len(tiles) < SHORTEST_SET or False:'
  - kind: same
    why: The flag only skips a filter that would keep everything.
    mutants:
      - return (), False
      - return (*runs, *groups), JOKER not in tiles and not all(run.passes_thirteen for run in runs)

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
    why: Every real tile of a run has the same colour.
    mutants:
      - longest, needed = _LONGEST_RUNS[real[ -1].colour], set(real)
  - kind: same
    why: If one joker follows another, one comes before another.
    mutants:
      - jokers_touch=any(place - 1 in places for place in places),
  - kind: same
    why: No number is below 1.
    mutants:
      - passes_thirteen=run[-1].number <= LOWEST,

sets._joker_places:
  - kind: reading
    why: 'It plays run_order: any.'
    mutants:
      - 'if False and (in_order):'
  - kind: same
    why: The two lists are equally long.
    mutants:
      - fits = all(laid in (wanted, JOKER) for laid, wanted in zip(tiles, run, strict=False))

sets.meanings:
  - kind: reading
    why: 'It plays run_order: any.'
    mutants:
      - found, is_plain = _remembered_meanings(tiles, rules.run_order > "as-laid")
  - kind: same
    why: Among the values that can reach this line, the comparison picks just what == does.
    mutants:
      - found, is_plain = _remembered_meanings(tiles, rules.run_order >= "as-laid")
  - kind: same
    why: The flag only skips a filter that would keep everything.
    mutants:
      - return found if False and (is_plain) else tuple([meaning for meaning in found if _is_allowed(meaning, tiles, rules)])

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
  - kind: reading
    why: It takes a set in another order for a changed one, which an opening or an idle timeout may do.
    mutants:
      - 'if False and (rules.run_order == "any" or any(meaning.kind == "group" for meaning in meanings(tiles, rules))):'
      - 'if False or any(meaning.kind == "group" for meaning in meanings(tiles, rules)):'
      - 'if rules.run_order < "any" or any(meaning.kind == "group" for meaning in meanings(tiles, rules)):'
      - 'if rules.run_order == "any" and any(meaning.kind == "group" for meaning in meanings(tiles, rules)):'
      - 'if rules.run_order == "any" or False:'
      - 'if rules.run_order == "any" or any(meaning.kind < "group" for meaning in meanings(tiles, rules)):'

sets.Meaning:
  - kind: same
    why: Only a group has this default, and a group's is never looked at.
    mutants:
      - 'jokers_touch: bool = True'

sets._is_allowed:
  - kind: unasked
    why: A set with more jokers than the box has.
    mutants:
      - 'if False and (jokers and jokers > rules.box_jokers):'
      - 'if not jokers and jokers > rules.box_jokers:'
      - return True  (2)
  - kind: same
    why: No box has fewer than 0 jokers.
    mutants:
      - 'if True and jokers > rules.box_jokers:'
  - kind: same
    why: No set has a third joker.
    mutants:
      - 'if jokers != JOKERS or rules.two_jokers == "allowed":'
  - kind: same
    why: Among the values that can reach this line, the comparison picks just what == does.
    mutants:
      - 'if jokers < JOKERS or rules.two_jokers <= "allowed":'
      - return rules.two_jokers <= "apart-in-runs" and meaning.kind == "run" and not meaning.jokers_touch
      - return rules.two_jokers == "apart-in-runs" and meaning.kind >= "run" and not meaning.jokers_touch
  - kind: same
    why: No set is shorter.
    mutants:
      - return len(tiles) != SHORTEST_SET

sets._goes_too_far:
  - kind: same
    why: Among the values that can reach this line, the comparison picks just what == does.
    mutants:
      - return meaning.passes_thirteen and rules.after_thirteen <= "nothing"

sets.set_value:
  - kind: same
    why: Among the values that can reach this line, the comparison picks just what == does.
    mutants:
      - return sum(tile.number for tile in tiles) if JOKER in tiles and rules.opening_joker >= "zero" else value
  - kind: same
    why: A set with no joker is worth its numbers either way.
    mutants:
      - return sum(tile.number for tile in tiles) if True and rules.opening_joker == "zero" else value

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

opening.is_barred:
  - kind: same
    why: Among the values that can reach this line, the comparison picks just what == does.
    mutants:
      - return JOKER in tiles and rules.opening_joker <= "barred"

opening.new_sets:
  - kind: reading
    why: It takes a set in another order for a changed one, which an opening may do.
    mutants:
      - 'if False and ((identity := set_identity(tiles, rules)) in former):'

opening.opening_value:
  - kind: same
    why: The greatest of one value is its sum.
    mutants:
      - return max(values) if len(values) > 0 and rules.opening_sets == "one" else sum(values)
      - return max(values) if len(values) >= 1 and rules.opening_sets == "one" else sum(values)
  - kind: same
    why: Among the values that can reach this line, the comparison picks just what == does.
    mutants:
      - return max(values) if len(values) > 1 and rules.opening_sets >= "one" else sum(values)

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

opening.richest_sets:
  - kind: same
    why: The order of the questions, and remembering their answers, only save time.
    mutants:
      - 'contested = max(short, key=lambda tile: tile.number)'
      - 'def richest(sets: Table) -> Table:'

timeouts.settle_timeout:
  - kind: same
    why: Among the values that can reach this line, the comparison picks just what == does.
    mutants:
      - return turn.table, 1 if rules.idle_timeout <= "one-tile" else rules.timeout_tiles
      - 'if check_turn(turn, rules) is None and rules.timeout_table > "always-restore":'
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
  - kind: reading
    why: It takes a draw from an empty pool as a pass.
    mutants:
      - 'if False and (action.type == "draw" and not state.pool):'
      - 'if action.type < "draw" and not state.pool:'
  - kind: reading
    why: It takes a pass as a draw while the pool has tiles.
    mutants:
      - 'if False and (action.type == "pass" and state.pool):'
      - 'if action.type > "pass" and state.pool:'
  - kind: reading
    why: It undoes a timeout with a forged tile, and gives the penalty.
    mutants:
      - return False or end_turn(state, player, *settle_timeout(turn, rules), rules)

game.check_clock:
  - kind: same
    why: Among the values that can reach this line, the comparison picks just what == does.
    mutants:
      - 'if action.type >= "timeout":'
  - kind: unasked
    why: Every request gives the seconds.
    mutants:
      - 'if False and (action.seconds is None):'
  - kind: reading
    why: It refuses a timeout at exactly the limit.
    mutants:
      - too_soon = action.seconds <= rules.turn_seconds
  - kind: reading
    why: It holds the time to be up at exactly the limit.
    mutants:
      - return refuse("too-late", limit=rules.turn_seconds) if action.seconds >= rules.turn_seconds else None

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
      - 'if len(winners) > 1 and rules.lowest_tie <= "first-seat":'
  - kind: same
    why: There is at least one winner, and the first of one is that one.
    mutants:
      - 'if True and rules.lowest_tie == "first-seat":'
      - 'if len(winners) != 1 and rules.lowest_tie == "first-seat":'
      - 'if len(winners) > 0 and rules.lowest_tie == "first-seat":'
      - 'if len(winners) >= 1 and rules.lowest_tie == "first-seat":'
  - kind: reading
    why: 'It plays lowest_tie: first-seat.'
    mutants:
      - 'if len(winners) > 1 and True:'
      - 'if len(winners) > 1 and rules.lowest_tie >= "first-seat":'
      - 'if len(winners) > 1 or rules.lowest_tie == "first-seat":'

scoring._settle:
  - kind: same
    why: Among the values that can reach this line, the comparison picks just what == does.
    mutants:
      - 'elif rules.winner_score <= "own-rack":'
      - 'if rules.winner_score <= "losses":'

scoring._empty_pool_debt:
  - kind: same
    why: Among the values that can reach this line, the comparison picks just what == does.
    mutants:
      - is_flat = flat_penalty(player, rules) is not None and rules.unopened_at_empty_pool > "difference"
      - is_whole = is_flat or rules.empty_pool_charge >= "whole-rack"

scoring._empty_pool_total:
  - kind: same
    why: Among the values that can reach this line, the comparison picks just what == does.
    mutants:
      - 'if flat_penalty(player, rules) is None or rules.unopened_at_empty_pool <= "difference":'
      - return rack_value(player.rack, rules) if rules.unopened_at_empty_pool >= "rack-decides" else None
  - kind: reading
    why: 'It plays unopened_at_empty_pool: rack-decides.'
    mutants:
      - return rack_value(player.rack, rules) if rules.unopened_at_empty_pool <= "rack-decides" else None

match.check_sheet:
  - kind: reason
    why: The game's number is only in the refusal's words.
    mutants:
      - 'for number, game in enumerate(games, start= 0):'
      - 'for number, game in enumerate(games, start= 2):'
  - kind: same
    why: Among the values that can reach this line, the comparison picks just what == does.
    mutants:
      - 'if any(score > 0 for score in won) and rules.winner_score > "losses":'
      - 'if sum(game.scores) != 0 and rules.winner_score <= "losses":'

match.ranked:
  - kind: same
    why: Among the values that can reach this line, the comparison picks just what == does.
    mutants:
      - merits = [(points[seat],) if rules.ranking <= "points" else (wins[seat], points[seat]) for seat in seats]

match.standings:
  - kind: same
    why: Every game of a sheet has the same seats.
    mutants:
      - seats = range(len(games[ -1].scores))

dealing:
  - kind: same
    why: The joker is still above 13, or below 1.
    mutants:
      - 'JOKER_RANKS = {"highest": 15, "thirteen": 13, "lowest": 0}'
      - 'JOKER_RANKS = {"highest": 14, "thirteen": 13, "lowest": -1}'
  - kind: reading
    why: 'It plays joker_first_draw: thirteen.'
    mutants:
      - 'JOKER_RANKS = {"highest": 13, "thirteen": 13, "lowest": 0}'
  - kind: same
    why: The last eight tiles become stacks of seven and one, which nobody picks. The pool is the same.
    mutants:
      - FULL_STACKS = 15

dealing.highest_seats:
  - kind: same
    why: No rank is above the highest.
    mutants:
      - return tuple(seat for seat, rank in enumerate(ranks) if rank >= max(ranks))

dealing.first_player:
  - kind: same
    why: There is at least one seat.
    mutants:
      - return FirstDraw(seats, redraw=len(seats) != 1)
  - kind: same
    why: Among the values that can reach this line, the comparison picks just what == does.
    mutants:
      - 'if len(seats) > 1 and rules.first_draw_tie <= "first-seat":'
  - kind: same
    why: There is at least one seat, and the first of one is that one.
    mutants:
      - 'if True and rules.first_draw_tie == "first-seat":'
      - 'if len(seats) != 1 and rules.first_draw_tie == "first-seat":'
      - 'if len(seats) > 0 and rules.first_draw_tie == "first-seat":'
      - 'if len(seats) >= 1 and rules.first_draw_tie == "first-seat":'
  - kind: reading
    why: 'It plays first_draw_tie: first-seat.'
    mutants:
      - 'if len(seats) > 1 and True:'
      - 'if len(seats) > 1 and rules.first_draw_tie >= "first-seat":'
      - 'if len(seats) > 1 or rules.first_draw_tie == "first-seat":'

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

dealing.require_stacks:
  - kind: unasked
    why: A deal under another rack_size.
    mutants:
      - 'if False and (rules.rack_size != RACK_SIZE):'
      - 'if rules.rack_size < RACK_SIZE:'
      - 'if rules.rack_size > RACK_SIZE:'
