// The two lists under the sheet: its versions, and the other sheets on this device.

import { element } from "../dom.js";
import { readSheet } from "./address.js";
import { find, nameOf, newButton, say } from "./common.js";
import { addressOf, isUnused, sheetOf, versionOf } from "./record.js";
import { shelved } from "./shelf.js";

const DATES = new Intl.DateTimeFormat(document.documentElement.lang, { dateStyle: "medium", timeStyle: "short" });

const joined = (...parts) => parts.filter(Boolean).join(" · ");
const dateOf = (time) => time > 0 && DATES.format(time);
const gameCount = (sheet) => say("game-count", { count: sheet.games.length });

function row(heading, details, button) {
  return element("li", {}, element("div", {}, heading, element("small", {}, details)), button);
}

function rowButton(action, subject, data) {
  const button = newButton(say(action), { ariaLabel: `${say(action)}: ${subject}` });
  Object.assign(button.dataset, { action, ...data });
  return button;
}

export function drawHistory(record) {
  const rows = record.versions.map(({ text, time, change }, place) => {
    const [heading, details] = [say(...change), joined(gameCount(readSheet(text)), dateOf(time))];
    const restore = rowButton("restore", joined(heading, details), { place });
    return row(heading, details, place === record.current ? element("b", {}, say("shown")) : restore);
  });
  find("#history ul").replaceChildren(...rows.reverse());
  find("#history").hidden = rows.length < 2;
}

export function summaryOf(record) {
  const sheet = sheetOf(record);
  return joined(sheet.title, sheet.names.map((_, seat) => nameOf(sheet, seat)).join(", "), gameCount(sheet));
}

export function drawShelf(current) {
  const others = shelved().filter((record) => record.key !== current.key && !isUnused(record));
  const rows = others.map((record) => {
    const link = element("a", { href: addressOf(record) }, summaryOf(record));
    const details = joined(dateOf(record.changed), say(...versionOf(record).change));
    return row(link, details, rowButton("forget", summaryOf(record), { key: record.key }));
  });
  find("#earlier ul").replaceChildren(...rows);
  find("#earlier").hidden = !rows.length;
}
