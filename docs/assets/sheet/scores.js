// The table of scores. Python does all the scoring, and until it has loaded the table shows the entries as they are.

import { element } from "../dom.js";
import { Referee } from "../playground/referee.js";
import { find, nameOf, newButton, say } from "./common.js";
import { shown } from "./keys.js";
import { line, warning } from "./notices.js";

const [scores, loading] = ["#scores", "#loading"].map(find);

const showLoading = (key, retry) => loading.replaceChildren(retry ? warning(say(key), ["retry", retry]) : line(say(key)));

export const referee = new Referee("sheet", showLoading);

let asking = Promise.resolve();
let latest;

/** Python takes one question at a time. One that is not wanted after its wait is dropped. Null if there is no answer. */
export function ask(question, isWanted = () => true) {
  const answer = async () => {
    if (!isWanted()) return null;
    const json = await referee.ask(question);
    loading.replaceChildren();
    return JSON.parse(json);
  };
  asking = asking.then(answer).catch((error) => {
    console.warn(error);
    showLoading("load-failed", () => drawScores(latest));
    return null;
  });
  return asking;
}

/** Wait for the table, unless that means waiting for Python to load. */
export const drawn = async () => referee.ready && asking;

export async function drawScores(sheet) {
  latest = sheet;
  scores.ariaBusy = true;
  if (!referee.ready) put(entriesOf(sheet));
  const answer = await ask(sheet, () => sheet === latest);
  if (sheet !== latest) return;
  put(answer ? element("div", { innerHTML: answer.table }) : entriesOf(sheet));
  scores.ariaBusy = false;
}

let gameToFocus;

/** Show a game and put the focus on its Edit button, once the table has it. */
export const focusGame = (place) => (gameToFocus = place);

function put(content) {
  const focused = gameToFocus ?? document.activeElement.dataset.game;
  scores.replaceChildren(content);
  fitNames();
  const edit = find(`[data-game="${focused}"]`);
  edit?.focus({ preventScroll: true });
  if (gameToFocus !== undefined) edit?.closest("tbody").scrollIntoView({ block: "nearest" });
  gameToFocus = undefined;
}

/** The layout of tools/site/scoresheet/table.py, without the scores. */
function entriesOf(sheet) {
  if (!sheet.games.length) return element("p", {}, say("no-game-yet"));
  const names = sheet.names.map((_, seat) => element("th", { scope: "col" }, element("bdi", {}, nameOf(sheet, seat))));
  const games = sheet.games.map((cells, place) => {
    const game = say("game", { number: place + 1 });
    const edit = newButton(say("edit"), { ariaLabel: say("edit-game", { game }) });
    edit.dataset.game = place;
    const title = element("div", {}, element("strong", {}, game), element("small", {}, say("not-scored")), edit);
    const heading = element("tr", { className: "heading" }, element("th", { colSpan: cells.length, scope: "rowgroup" }, title));
    return element("tbody", {}, heading, element("tr", {}, ...cells.map((cell) => element("td", {}, shown(cell)))));
  });
  return element("table", { className: "entries" }, element("thead", {}, element("tr", {}, ...names)), ...games);
}

/** If a word of a name is wider than its column, the names take turns on two lines, where each has more room. */
function fitNames() {
  scores.classList.remove("staggered");
  const isTooWide = (name) => name.scrollWidth > name.clientWidth;
  scores.classList.toggle("staggered", [...scores.querySelectorAll("thead bdi")].some(isTooWide));
}

addEventListener("resize", fitNames);
