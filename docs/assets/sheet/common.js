// What the build tells the sheet's scripts, and what they all use.

import { element, filled } from "../dom.js";

export const root = document.querySelector("#score-sheet-form");
export const { words, marks, profiles, rulings, limits } = JSON.parse(root.dataset.facts);

/** The cell of a player who did not play a game. */
export const ABSENT = "absent";

export const find = (selector) => root.querySelector(selector);

export const actionButton = (action) => find(`[data-action=${action}]`);

export const say = (key, values) => filled(words[key], values);

export const nameOf = (sheet, seat) => sheet.names[seat].trim() || say("player", { number: seat + 1 });

export const newButton = (text, properties) => element("button", { type: "button", ...properties }, text);
