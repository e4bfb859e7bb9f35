// A sheet as text, and a link to it. A link is written after the address's #, which no server sees.
//
// A sheet is {title, names, games, left, profile, readings}. A game is one cell of text for each name, as in CSV, and
// `left` has the seats of those who have left the match. Its text is: v=1&name=A&name=B&g1=out&g1=2+3&rules=boxed
// A link is {id, clock, text}. It puts the match's id, the clock and a checksum before the text.

import { readClock, writeClock } from "./clock.js";
import { limits, profiles, rulings } from "./common.js";

const VERSION = "1";

export function blankSheet(profile = profiles[0]) {
  return { title: "", names: Array(limits.most).fill(""), games: [], left: [], profile, readings: {} };
}

export const isBlank = ({ title, names, games }) => !title && !names.some(Boolean) && !games.length;

export function writeSheet({ title, names, games, left = [], profile, readings }) {
  const fields = [
    ["v", VERSION],
    ...(title ? [["title", title]] : []),
    ...names.map((name) => ["name", name]),
    ...games.flatMap((cells, place) => cells.map((cell) => [`g${place + 1}`, cell])),
    ...left.map((seat) => ["left", seat]),
    ...Object.entries(readings).sort(),
    ["rules", profile], // Last, so that a link that was cut short is noticed.
  ];
  return String(new URLSearchParams(fields));
}

/** Null unless it is a whole sheet within the limits. */
export function readSheet(text) {
  const fields = new URLSearchParams(text);
  const [names, profile, title] = [fields.getAll("name"), fields.get("rules"), fields.get("title") ?? ""];
  const games = [];
  while (games.length <= limits.games && fields.has(`g${games.length + 1}`)) {
    games.push(fields.getAll(`g${games.length + 1}`));
  }
  const left = fields.getAll("left").map(Number);
  const readings = Object.fromEntries([...fields].filter(([name]) => Object.hasOwn(rulings, name)));
  const isSound =
    fields.get("v") === VERSION &&
    profiles.includes(profile) &&
    Object.entries(readings).every(([name, reading]) => rulings[name].includes(reading)) &&
    names.length >= limits.fewest &&
    names.length <= limits.most &&
    games.length <= limits.games &&
    games.every((cells) => cells.length === names.length) &&
    games.flat().length === [...fields.keys()].filter((name) => /^g\d+$/.test(name)).length &&
    [title, ...names, ...games.flat()].every((cell) => [...cell].length <= limits.cell);
  return isSound ? { title, names, games, left, profile, readings } : null;
}

/** The 32-bit FNV-1a hash. Links in people's hands hold it, so it cannot change. */
function checksum(text) {
  let hash = 0x811c9dc5;
  for (const letter of text) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return (hash >>> 0).toString(36);
}

export function writeLink({ id, clock, text }) {
  const identity = new URLSearchParams({ id, clock: writeClock(clock) });
  return `${identity}&check=${checksum(`${identity}&${text}`)}&${text}`;
}

/** Null if it is damaged. A link of release 1.2.0 is only a sheet's text, so its id is made from that. */
export function readLink(written) {
  const [fields, sheet] = [new URLSearchParams(written), readSheet(written)];
  if (!sheet) return null;
  const text = writeSheet(sheet);
  if (!["id", "clock", "check"].some((name) => fields.has(name))) return { id: checksum(text), clock: {}, text, isOld: true };
  const link = { id: fields.get("id"), clock: readClock(fields.get("clock") ?? ""), text };
  return new URLSearchParams(writeLink(link)).get("check") === fields.get("check") ? link : null;
}
