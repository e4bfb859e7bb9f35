// Runs the cases of rummispec through the adapter, each as a test. There is nothing to change here.
// After a change of profile, write them again: rummispec export --json rummispec-cases.json

import assert from "node:assert";
import { createRequire } from "node:module";
import { describe, test } from "node:test";

globalThis.rummispecTest = true; // The adapter then leaves stdin alone.
const { answer } = await import("./adapter.mjs");
const ask = async (request) => JSON.parse(await answer(JSON.stringify(request)));

const file = createRequire(import.meta.url)("./rummispec-cases.json");
const engine = await ask({ id: 0, op: "hello", protocol: 1, profile: file.profile.name, rules: file.rules });
assert.ifError(engine.error);

const readings = { ...file.rules };
for (const [ruling, allowed] of Object.entries(file.readings)) {
  if (allowed.includes(engine.readings?.[ruling])) readings[ruling] = engine.readings[ruling];
}
const applies = (entry) => Object.entries(entry.readings).every(([ruling, name]) => readings[ruling] === name);

function isAsked({ op, request, forged, seats, right }) {
  if (!engine.ops.includes(op) || !right?.some(applies)) return false;
  if ((forged && engine.moves_only) || (request.claim && !engine.claims)) return false;
  return !seats || !engine.seats || engine.seats.includes(seats);
}

// Whether the engine's value agrees with the entry's reply at this JSON Pointer.
function agrees(entry, given, right = entry.reply, at = "") {
  if (given == null) return right === null || Boolean(entry.optional?.includes(at));
  if (typeof right === "string") return right === given || given === `${right}a` || given === `${right}b`;
  if (right === null || typeof right !== "object") return right === given;
  if (!Array.isArray(right)) {
    return Object.keys(right).every((key) => agrees(entry, given[key], right[key], `${at}/${key}`));
  }
  if (!Array.isArray(given) || given.length !== right.length) return false;
  const left = [...given];
  return right.every((item, index) => {
    const found = left.findIndex((other) => agrees(entry, other, item, `${at}/${index}`));
    return (entry.any_order?.includes(at) ? found >= 0 : found === 0) && left.splice(found, 1);
  });
}

function explain({ rules: [clause], position, right }, reply) {
  const lines = [`Clause ${clause}: ${file.clauses[clause]}`, ...position];
  lines.push(...right.filter(applies).map((entry) => `right: ${JSON.stringify(entry.reply)}`));
  lines.push(`yours: ${JSON.stringify({ ...reply, id: undefined })}`);
  const other = right.find((entry) => agrees(entry, reply));
  if (other) {
    lines.push(`This one answer is right under the readings ${JSON.stringify(other.readings)}.`);
    lines.push("If your engine always follows those, name them in hello's readings. `rummispec run` can tell you.");
  }
  return lines.join("\n");
}

const asked = file.cases.filter(isAsked);
assert.ok(asked.length, "The adapter offers none of these cases' operations. Use `rummispec run` for games and bots.");

describe(`rummispec ${file.profile.name}`, () => {
  for (const exported of asked) {
    test(exported.id, async (context) => {
      const reply = await ask(exported.request);
      if (reply.error) assert.fail(explain(exported, reply));
      if (reply.unsupported) return context.skip(reply.unsupported);
      if (exported.area === "values" && (!reply.valid || reply.value == null)) return context.skip("no value");
      const isRight = exported.right.some((entry) => applies(entry) && agrees(entry, reply));
      if (!isRight) assert.fail(explain(exported, reply));
    });
  }
});
