// Release 1.2.0 gave a sheet no identity. It stored one line of text for each, the latest first, and a link was that text.

import { readLink, readSheet, writeSheet } from "./address.js";
import { recordOfLink } from "./record.js";
import { isUnsaved, setSetting, setting, shelve, shelved } from "./shelf.js";

const OLD_SHELF = "sheets";

/** Whether a sheet is the start of a later one: the same players and rules, and the first of its games. */
export function isStartOf(text, laterText) {
  const [{ games }, later] = [readSheet(text), readSheet(laterText)];
  return games.length > 0 && writeSheet({ ...later, games: later.games.slice(0, games.length) }) === text;
}

/** A line leaves the old shelf only once its record is stored. */
export function upgradeShelf() {
  const lines = setting(OLD_SHELF).split("\n").filter(Boolean);
  if (!lines.length) return;
  const [links, known] = [lines.map(readLink), shelved().map(({ id }) => id)];
  const mustStay = (link, place) => {
    if (!link) return true;
    // Going back to an older address left such a copy behind.
    const isStale = links.some((other) => other && other.text !== link.text && isStartOf(link.text, other.text));
    if (isStale || known.includes(link.id)) return false;
    // No time is known. One before 1970 is not shown, and keeps the order.
    return isUnsaved(shelve(recordOfLink(link, ["change-upgrade"], -place)));
  };
  setSetting(OLD_SHELF, lines.filter((_, place) => mustStay(links[place], place)).join("\n"));
}
