// Connects a Rummikub engine to rummispec. Fill in the first part, then run `rummispec smoke`.
// Only translate here. A rule that the adapter checks is a rule that the engine is not tested on.

import { Console } from "node:console";
import { createInterface } from "node:readline";

const COLOURS = { K: "black", R: "red", B: "blue", O: "orange" };

// A tile for a reply: "R13" from "red" and 13, and "J" from no colour.
function tileName(colour, number) {
  const letter = Object.keys(COLOURS).find((key) => COLOURS[key] === colour);
  return colour ? `${letter}${number}` : "J";
}

// ---- Your part ----

// This calls the handlers of server.mjs in the same process. Stand-ins take the place of Socket.IO and the clock.
// So no port is opened, and each action has taken effect by the time that its handler returns.

import { EventEmitter } from "node:events";
import { serve } from "./server.mjs";

const myTile = ({ colour, number }) => ({ colour, number });
const nameOf = (tile) => tileName(tile.colour, tile.number);

// The server's end of one player's connection. It keeps the last message of each kind that it was sent.
class FakeSocket {
  handlers = {};
  last = {};

  on(event, handler) {
    this.handlers[event] = handler;
  }

  emit(event, message) {
    this.last[event] = structuredClone(message);
  }
}

let sockets; // By seat.
let onTimeUp; // What the server will do when the turn's time is up.

// Each seat sees only its own rack, so put their views together.
function state() {
  const views = sockets.map((socket) => socket.last.view);
  const { table, poolSize, turn, result } = views[0];
  return {
    players: views.map(({ rack, opened }) => ({ rack: rack.map(nameOf), opened })),
    table: table.map((tiles) => tiles.map(nameOf)),
    pool_size: poolSize,
    turn,
    result: result && { winners: [result.winner], scores: result.scores },
  };
}

function start({ players, deck }) {
  const io = new EventEmitter();
  const clock = { setTimeout: (callback) => (onTimeUp = callback), clearTimeout: () => (onTimeUp = null) };
  serve(io, { tiles: deck && (() => deck), clock }); // The deck takes the place of the shuffle.
  sockets = Array.from({ length: players }, () => new FakeSocket());
  for (const socket of sockets) io.emit("connection", socket);
  sockets[0].handlers.start();
  return { state: state() };
}

// A place goes to the server as it comes, even one that does not exist.
function move(socket, { tile, from, to }) {
  const { rack } = socket.last.view;
  const onTable = ([set, place]) => ({ set, place });
  socket.handlers.move(
    from === "rack" ? { place: rack.map(nameOf).indexOf(nameOf(tile)) } : onTable(from),
    to === "rack" ? { place: rack.length } : onTable(to),
  );
}

function act({ action }) {
  const socket = sockets[action.player];
  delete socket.last.refused;
  if (action.type === "move") move(socket, action);
  else if (action.type === "end_turn") socket.handlers.endTurn();
  else if (action.type !== "timeout") socket.handlers[action.type]();
  else if (onTimeUp && action.player === socket.last.view.turn) onTimeUp();
  else return { legal: false, reason: "No clock is running for this seat.", state: state() };
  return { legal: !socket.last.refused, reason: socket.last.refused, state: state() };
}

const operations = { start, act };

function hello() {
  return { protocol: 1, name: "socket-game", ops: Object.keys(operations), moves: "tiles", deck: true, timer: true };
}

// ---- The protocol: nothing to change below ----

function withMyTiles(line) {
  const made = new Map(); // Within a request, one id is one object.
  return JSON.parse(line, (_key, value) => {
    const match = typeof value === "string" && /^(?:([KRBO])([0-9]+)|J)([ab])$/.exec(value);
    if (!match) return value;
    const [id, letter, number, copy] = match;
    const tile = { id, colour: COLOURS[letter] ?? null, number: Number(number ?? 0), copy, joker: !letter };
    if (!made.has(id)) made.set(id, myTile(tile));
    return made.get(id);
  });
}

export async function answer(line) {
  const request = JSON.parse(line);
  const { id, op } = request;
  try {
    if (op === "hello") return JSON.stringify({ ...(await hello(request)), id });
    if (!Object.hasOwn(operations, op)) return JSON.stringify({ id, unsupported: "no such operation" });
    return JSON.stringify({ ...(await operations[op](withMyTiles(line))), id });
  } catch (error) {
    console.error(error);
    return JSON.stringify({ id, error: String(error) });
  }
}

// The test that `rummispec init --tests` writes calls answer itself.
if (!("rummispecTest" in globalThis)) {
  globalThis.console = new Console(process.stderr); // What the engine logs goes to stderr.
  for await (const line of createInterface({ input: process.stdin })) {
    process.stdout.write(`\n${await answer(line)}\n`); // The first newline ends any unfinished log line.
  }
}
