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

// Make your engine's kind of tile. The functions below get every tile in that form.
//   id      "R13a": one physical tile
//   colour  "black", "red", "blue" or "orange", and null for a joker
//   number  1 to 13, and 0 for a joker
//   copy    "a" or "b"
function myTile({ id, colour, number, copy, joker }) {
  return { id, colour, number, copy, joker };
}

// LIVE.TXT
// Are the tiles a set? If your engine must be told, kind is "run" or "group".
function checkSet({ tiles, kind }) {
  // return { valid: engine.isSet(tiles) }; // Add value if your engine counts a set's points.
  return { unsupported: "check_set is not filled in yet" };
}

// Is the play legal? Use the fields that you need.
function checkTurn({ opened, table, rack, table_after, kinds, played, rack_after }) {
  // return { legal: engine.isLegal(table, table_after, rack, opened) };
  return { unsupported: "check_turn is not filled in yet" };
}

// OPERATIONS.TXT

// For example:
//
// function scoreGame({ players }) {
//   return { scores: engine.scores(players.map((player) => player.rack)) };
// }
//
// function bestPlay({ opened, table, rack }) {
//   const after = engine.solve(table, rack, opened);
//   return { table_after: after?.map((tiles) => tiles.map((t) => tileName(t.colour, t.number))) ?? null };
// }

// The operations that you offer, which may be async.
const operations = { check_set: checkSet, check_turn: checkTurn };

// If your engine has settings, take them from rules.
function hello({ rules }) {
  // Set moves_only if a player can only move tiles, and so can never submit a tile that they do not have.
  // Add claims if a client tells your engine which tiles it played, and seats unless it seats 2, 3 and 4.
  return { protocol: 1, name: "my-engine", ops: Object.keys(operations), moves_only: false };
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
