// The changes to a sheet's players and games. Each gives the new sheet, and the phrase that names the change.

import { ABSENT, limits, nameOf } from "./common.js";

export const hasPlayed = (sheet, seat) => sheet.games.some((cells) => cells[seat] && cells[seat] !== ABSENT);

/** One who joins in mid-match did not play the games so far. */
export function addPlayer(sheet) {
  const games = sheet.games.map((cells) => [...cells, ABSENT]);
  return [{ ...sheet, names: [...sheet.names, ""], games }, ["change-add-player"]];
}

/** One who has played stays in those games, and only leaves the match. */
export function removePlayer(sheet, seat) {
  const player = nameOf(sheet, seat);
  if (hasPlayed(sheet, seat)) return [{ ...sheet, left: [...sheet.left, seat] }, ["change-leave", { player }]];
  const others = (cells) => cells.filter((_, at) => at !== seat);
  const left = sheet.left.map((at) => (at > seat ? at - 1 : at));
  return [{ ...sheet, names: others(sheet.names), games: sheet.games.map(others), left }, ["change-remove-player", { player }]];
}

export function bringBack(sheet, seat) {
  return [{ ...sheet, left: sheet.left.filter((at) => at !== seat) }, ["change-return", { player: nameOf(sheet, seat) }]];
}

/** Seats that were left without a name before the first game are empty. */
export function seated(sheet) {
  const names = sheet.names.filter((name) => name.trim());
  return !sheet.games.length && !sheet.left.length && names.length >= limits.fewest ? { ...sheet, names } : sheet;
}

export const blankGame = (sheet) => sheet.names.map((_, seat) => (sheet.left.includes(seat) ? ABSENT : ""));

/** No cells remove the game, and a place after the last adds one. */
export function setGame(sheet, place, cells) {
  const games = [...sheet.games.slice(0, place), ...(cells ? [cells] : []), ...sheet.games.slice(place + 1)];
  const key = cells ? (place < sheet.games.length ? "change-edit-game" : "change-add-game") : "change-remove-game";
  return [{ ...seated(sheet), games }, [key, { number: place + 1 }]];
}

/** Where a game that was opened on `before` goes on the sheet as it is `now`. Undefined if that is not certain. */
export function placeNow(before, now, place) {
  const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);
  if (!same(seated(before).names, seated(now).names)) return undefined;
  if (place === before.games.length) return now.games.length < limits.games ? now.games.length : undefined;
  return same(before.games[place], now.games[place]) ? place : undefined;
}
