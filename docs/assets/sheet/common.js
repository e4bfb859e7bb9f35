// What the build tells the sheet's scripts.

import { filled } from "../dom.js";

export const root = document.querySelector("#score-sheet-form");
export const { words, marks, profiles, rulings, limits } = JSON.parse(root.dataset.facts);

export const say = (key, values) => filled(words[key], values);

export const nameOf = (sheet, seat) => sheet.names[seat].trim() || say("player", { number: seat + 1 });
