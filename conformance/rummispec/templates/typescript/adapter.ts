// Connects a Rummikub engine to rummispec. Fill in the first part, then run `rummispec smoke`.
// Only translate here. A rule that the adapter checks is a rule that the engine is not tested on.

import { Console } from "node:console";
import { createInterface } from "node:readline";

interface WireTile {
  id: string; // "R13a": one physical tile
  colour: "black" | "red" | "blue" | "orange" | null; // null for a joker
  number: number; // 1 to 13, and 0 for a joker
  copy: "a" | "b";
  joker: boolean;
}

type MyTile = ReturnType<typeof myTile>;
type Kind = "run" | "group";
type Operation = (request: any) => object | Promise<object>;

interface SetRequest {
  tiles: MyTile[];
  kind: Kind;
}

interface TurnRequest {
  opened: boolean;
  table: MyTile[][];
  rack: MyTile[];
  table_after: MyTile[][];
  kinds: Kind[];
  played: MyTile[];
  rack_after: MyTile[];
}

const COLOURS: Record<string, WireTile["colour"]> = { K: "black", R: "red", B: "blue", O: "orange" };

// A tile for a reply: "R13" from "red" and 13, and "J" from no colour.
function tileName(colour: WireTile["colour"], number: number): string {
  const letter = Object.keys(COLOURS).find((key) => COLOURS[key] === colour);
  return colour ? `${letter}${number}` : "J";
}

// ---- Your part ----

// Make your engine's kind of tile. The functions below get every tile in that form.
function myTile(tile: WireTile) {
  return tile;
}

// LIVE.TXT
// Are the tiles a set?
function checkSet(request: SetRequest) {
  // return { valid: engine.isSet(request.tiles) }; // Add value if your engine counts a set's points.
  return { unsupported: "check_set is not filled in yet" };
}

// Is the play legal? Use the fields that you need.
function checkTurn(request: TurnRequest) {
  // return { legal: engine.isLegal(request.table, request.table_after, request.rack, request.opened) };
  return { unsupported: "check_turn is not filled in yet" };
}

// OPERATIONS.TXT

// For example:
//
// function scoreGame({ players }: { players: { rack: MyTile[] }[] }) {
//   return { scores: engine.scores(players.map((player) => player.rack)) };
// }
//
// function bestPlay({ opened, table, rack }: { opened: boolean; table: MyTile[][]; rack: MyTile[] }) {
//   const after = engine.solve(table, rack, opened);
//   return { table_after: after?.map((tiles) => tiles.map((t) => tileName(t.colour, t.number))) ?? null };
// }

// The operations that you offer, which may be async.
const operations: Record<string, Operation> = { check_set: checkSet, check_turn: checkTurn };

// If your engine has settings, take them from request.rules.
function hello(request: { rules: Record<string, unknown> }) {
  // Set moves_only if a player can only move tiles, and so can never submit a tile that they do not have.
  // Add claims if a client tells your engine which tiles it played, and seats unless it seats 2, 3 and 4.
  return { protocol: 1, name: "my-engine", ops: Object.keys(operations), moves_only: false };
}

// ---- The protocol: nothing to change below ----

function withMyTiles(line: string): unknown {
  const made = new Map<string, MyTile>(); // Within a request, one id is one object.
  return JSON.parse(line, (_key, id) => {
    const match = typeof id === "string" && /^(?:([KRBO])([0-9]+)|J)([ab])$/.exec(id);
    if (!match) return id;
    const [colour, number] = [COLOURS[match[1] ?? ""] ?? null, Number(match[2] ?? 0)];
    const copy = match[3] === "a" ? "a" : "b";
    if (!made.has(id)) made.set(id, myTile({ id, colour, number, copy, joker: !colour }));
    return made.get(id);
  });
}

export async function answer(line: string): Promise<string> {
  const request = JSON.parse(line);
  const { id, op } = request;
  try {
    if (op === "hello") return JSON.stringify({ ...(await hello(request)), id });
    const operation = operations[op];
    if (!operation) return JSON.stringify({ id, unsupported: "no such operation" });
    return JSON.stringify({ ...(await operation(withMyTiles(line))), id });
  } catch (error) {
    console.error(error);
    return JSON.stringify({ id, error: String(error) });
  }
}

async function main(): Promise<void> {
  Object.assign(globalThis, { console: new Console(process.stderr) }); // What the engine logs goes to stderr.
  for await (const line of createInterface({ input: process.stdin })) {
    process.stdout.write(`\n${await answer(line)}\n`); // The first newline ends any unfinished log line.
  }
}

// The test that `rummispec init --tests` writes calls answer itself.
if (!("rummispecTest" in globalThis)) void main();
