// What a key does to a cell's text, which is a mark, then tiles or one number. Python judges the result.

import { ABSENT, marks } from "./common.js";

const MARK = /^(out|unopened|declined|absent)(?: |$)/;
const WITHOUT_RACK = ["out", ABSENT];
const TILE = /^([1-9]|1[0-3]|J)$/i;

export const markOf = (cell) => cell.match(MARK)?.[1] ?? "";
const wordsOf = (cell) => cell.replace(MARK, "").split(/[\s,]+/).filter(Boolean);
const join = (mark, words) => [mark, ...words].filter(Boolean).join(" ");

/** A cell keeps its mark in English, so that one address serves both languages. */
export const shown = (cell) => cell.replace(markOf(cell), marks[markOf(cell)] ?? "");

export function unshown(text) {
  const [mark, word] = Object.entries(marks).find(([, word]) => text.startsWith(word)) ?? ["", ""];
  return text.replace(word, mark);
}

/** The pad that suits a cell, if only one does. */
function padFor(cell) {
  const words = wordsOf(cell);
  if (words.length > 1 || /^j$/i.test(words[0])) return "tiles";
  return words.length && !TILE.test(words[0]) ? "total" : undefined;
}

export function withMark(cell, mark) {
  if (markOf(cell) === mark) return join("", wordsOf(cell));
  return join(mark, WITHOUT_RACK.includes(mark) ? [] : wordsOf(cell));
}

/** A tile takes the place of a total, a digit that of tiles, and either that of "out" or "absent". */
export function withKey(cell, key, pad) {
  const [mark, words] = [markOf(cell), wordsOf(cell)];
  const kept = padFor(cell) === undefined || padFor(cell) === pad ? words : [];
  if (key === "erase") {
    const left = kept.length && pad === "total" ? [words[0].slice(0, -1)] : words.slice(0, -1);
    return words.length ? join(mark, left) : "";
  }
  const [standing, number = ""] = [WITHOUT_RACK.includes(mark) ? "" : mark, kept[0]];
  if (pad === "tiles") return join(standing, [...kept, key]);
  if (key !== "sign") return join(standing, [number + key]);
  const [, sign, digits] = number.match(/^([+-]?)(.*)/);
  return join(standing, [{ "": "-", "-": "+", "+": "" }[sign] + digits]);
}
