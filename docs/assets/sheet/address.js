// A sheet is {title, names, games, profile, readings}, and a game is one cell of text for each name, as in CSV.
// It is written after the address's #, which no server sees: v=1&rules=boxed&name=A&name=B&g1=out&g1=2+3

import { limits, profiles, rulings } from "./common.js";

const VERSION = "1";

export function blankSheet(profile = profiles[0]) {
  return { title: "", names: Array(limits.most).fill(""), games: [], profile, readings: {} };
}

export const isBlank = ({ title, names, games }) => !title && !names.some(Boolean) && !games.length;

export const holdsSheet = (text) => new URLSearchParams(text).has("v");

export function writeSheet({ title, names, games, profile, readings }) {
  const fields = [
    ["v", VERSION],
    ...(title ? [["title", title]] : []),
    ...names.map((name) => ["name", name]),
    ...games.flatMap((cells, place) => cells.map((cell) => [`g${place + 1}`, cell])),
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
  const readings = Object.fromEntries([...fields].filter(([name]) => Object.hasOwn(rulings, name)));
  const isSound =
    fields.get("v") === VERSION &&
    profiles.includes(profile) &&
    Object.entries(readings).every(([name, reading]) => rulings[name].includes(reading)) &&
    names.length >= limits.fewest &&
    names.length <= limits.most &&
    names.every((name) => name.length <= limits.name) &&
    games.length <= limits.games &&
    games.every((cells) => cells.length === names.length) &&
    [title, ...games.flat()].every((cell) => cell.length <= limits.cell);
  return isSound ? { title, names, games, profile, readings } : null;
}
