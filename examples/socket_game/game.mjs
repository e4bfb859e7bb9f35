// One game by the boxed rules, in which a player moves one tile at a time.

import { isJoker, setName, setValue, sum } from "./sets.mjs";

const RACK_SIZE = 14;
const OPENING_POINTS = 30;
const JOKER_PENALTY = 30;
const TIMEOUT_TILES = 3;

// An action that the rules do not allow. It has changed nothing.
export class Refusal extends Error {}

export class Game {
  constructor(seats, tiles) {
    this.pool = [...tiles];
    this.players = Array.from({ length: seats }, () => ({ rack: this.pool.splice(-RACK_SIZE), opened: false }));
    this.table = [];
    this.passes = 0;
    this.result = null;
    this.#beginTurn(0);
  }

  get player() {
    return this.players[this.turn];
  }

  // Each end of a move is { set, place }, and the rack has no set. The set after the last is a new one.
  move(from, to) {
    const source = from?.set === undefined ? this.player.rack : this.table[from.set];
    const target = to?.set === undefined ? this.player.rack : [...this.table, []][to.set];
    if (!isPlace(source, from?.place, 0) || !isPlace(target, to?.place, 1)) {
      throw new Refusal("There is no such place.");
    }
    const tile = source[from.place];
    const follower = target.slice(to.place).find((other) => other !== tile);
    source.splice(from.place, 1);
    target.splice(follower ? target.indexOf(follower) : target.length, 0, tile);
    if (to.set === this.table.length) this.table.push(target);
    this.table = this.table.filter((tiles) => tiles.length > 0);
  }

  undo() {
    this.table = this.before.table.map((tiles) => [...tiles]);
    this.player.rack = [...this.before.rack];
  }

  endTurn() {
    const fault = this.#fault();
    if (fault) throw new Refusal(fault);
    this.player.opened = true;
    this.passes = 0;
    if (this.player.rack.length === 0) this.#finish();
    else this.#nextTurn();
  }

  draw() {
    if (this.pool.length === 0) throw new Refusal("The pool is empty.");
    this.#giveUpTurn(1);
  }

  pass() {
    if (this.pool.length > 0) throw new Refusal("You must draw while the pool has tiles.");
    this.#giveUpTurn(0);
  }

  timeOut() {
    const names = (table) => table.map(setName).sort().join("|");
    if (!this.#fault()) this.endTurn();
    else this.#giveUpTurn(names(this.table) === names(this.before.table) ? 1 : TIMEOUT_TILES);
  }

  // Why the table, as it lies, is not a legal play.
  #fault() {
    if (!this.table.every(setValue)) return "A set is not valid.";
    const gained = withoutEach(this.table.flat(), this.before.table.flat(), (tile) => setName([tile]));
    if (!gained) return "A tile has left the table.";
    if (gained.length === 0) return "You have laid no tile.";
    if (this.player.opened) return null;
    const newSets = withoutEach(this.table, this.before.table, setName);
    if (!newSets) return "You must open before you use the table.";
    return sum(newSets.map(setValue)) < OPENING_POINTS ? `An opening needs ${OPENING_POINTS} points.` : null;
  }

  #giveUpTurn(draws) {
    this.undo();
    if (this.pool.length === 0) this.passes++;
    for (let drawn = 0; drawn < draws && this.pool.length > 0; drawn++) this.player.rack.push(this.pool.pop());
    if (this.passes === this.players.length) this.#finish();
    else this.#nextTurn();
  }

  #nextTurn() {
    this.#beginTurn((this.turn + 1) % this.players.length);
  }

  #beginTurn(seat) {
    this.turn = seat;
    this.before = { table: this.table.map((tiles) => [...tiles]), rack: [...this.player.rack] };
  }

  // The lowest rack wins, and each other rack pays its difference from that one.
  #finish() {
    const penalty = (tile) => (isJoker(tile) ? JOKER_PENALTY : tile.number);
    const totals = this.players.map(({ rack }) => sum(rack.map(penalty)));
    const winner = totals.indexOf(Math.min(...totals));
    const scores = totals.map((total) => totals[winner] - total);
    scores[winner] = -sum(scores);
    this.result = { winner, scores };
  }
}

// Whether this place is in the tiles, or in the room after them.
function isPlace(tiles, place, room) {
  return Array.isArray(tiles) && Number.isInteger(place) && place >= 0 && place < tiles.length + room;
}

// The items, less one with the same name for each that is taken. It is null if there is no such item.
function withoutEach(items, taken, name) {
  const left = [...items];
  const names = left.map(name);
  for (const item of taken) {
    const place = names.indexOf(name(item));
    if (place < 0) return null;
    left.splice(place, 1);
    names.splice(place, 1);
  }
  return left;
}
