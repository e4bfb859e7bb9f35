// The score sheet: keep the form, the address, the device and the scores in step. Python does all the scoring.

import { element } from "../dom.js";
import { Referee } from "../playground/referee.js";
import { blankSheet, holdsSheet, isBlank, readSheet, writeSheet } from "./address.js";
import { limits, nameOf, root, rulings, say } from "./common.js";
import { GameEditor } from "./editor.js";
import "./paper.js";
import { shelve, shelved } from "./shelf.js";

const RETRY_MS = 1000;

const find = (selector) => root.querySelector(selector);
const button = (action) => find(`[data-action=${action}]`);
const [form, scores, notice, picker] = ["form", "#scores", "#sheet-notice", "#sheet-file"].map(find);
const referee = new Referee("sheet");
const editor = new GameEditor((cells) => change(() => (sheet.games[editor.place] = cells)), finishGame);

let sheet;
/** The sheet as it was last shelved, and as it was before each step that can be undone. */
let kept, undone;
let asking = Promise.resolve();
let pause, refocus, typedIn;

/** Python takes one question at a time. One that has become null while it waited is dropped. */
function ask(question) {
  const answer = asking.then(async () => question() && JSON.parse(await referee.ask(question())));
  asking = answer.catch((error) => {
    console.warn(error);
    scores.replaceChildren(element("p", {}, say("load-failed")));
  });
  return answer.catch(() => null);
}

async function drawScores() {
  const text = writeSheet(sheet);
  const isCurrent = () => text === writeSheet(sheet);
  scores.ariaBusy = true;
  if (!referee.ready) scores.replaceChildren(element("p", {}, say("loading")));
  const answer = await ask(() => isCurrent() && sheet);
  if (!isCurrent()) return;
  scores.ariaBusy = false;
  if (!answer) return;
  const focused = refocus ?? document.activeElement.dataset.game;
  scores.innerHTML = answer.table;
  find(`[data-game="${focused}"]`)?.focus({ preventScroll: true });
  refocus = undefined;
  if (editor.place !== undefined) editor.show(answer.games[editor.place]);
}

function drawForm() {
  const fields = sheet.names.map((value, seat) => {
    const player = say("player", { number: seat + 1 });
    const input = element("input", { type: "text", name: "name", value, maxLength: limits.name });
    const remove = element("button", { type: "button", disabled: sheet.names.length <= limits.fewest }, "✕");
    input.ariaLabel = input.placeholder = player;
    remove.ariaLabel = say("remove-player", { player });
    Object.assign(remove.dataset, { action: "remove-player", seat });
    return element("div", {}, input, remove);
  });
  find(".names").replaceChildren(...fields);
  button("add-player").hidden = sheet.names.length >= limits.most;
  form.elements.title.value = sheet.title;
  form.elements.profile.value = sheet.profile;
  for (const [name, [preferred]] of Object.entries(rulings)) form.elements[name].value = sheet.readings[name] ?? preferred;
}

function readForm() {
  const fields = new FormData(form);
  const readings = Object.keys(rulings).map((name) => [name, fields.get(name)]);
  Object.assign(sheet, { title: fields.get("title"), names: fields.getAll("name"), profile: fields.get("profile") });
  sheet.readings = Object.fromEntries(readings.filter(([name, reading]) => reading !== rulings[name][0]));
}

function drawShelf() {
  const items = shelved().flatMap((text) => {
    const other = text !== kept && readSheet(text);
    if (!other) return [];
    const names = other.names.map((_, seat) => nameOf(other, seat)).join(", ");
    const label = [other.title, names, say("game-count", { count: other.games.length })].filter(Boolean).join(" · ");
    const forget = element("button", { type: "button", ariaLabel: `${say("forget")}: ${label}` }, say("forget"));
    forget.onclick = () => confirm(`${forget.ariaLabel}?`) && shelve(text, null) && drawShelf();
    return element("li", {}, element("a", { href: `#${text}` }, label), forget);
  });
  find("#earlier ul").replaceChildren(...items);
  find("#earlier").hidden = !items.length;
}

function writeAddress() {
  clearTimeout(pause);
  try {
    history.replaceState(null, "", `#${writeSheet(sheet)}`);
  } catch {
    pause = setTimeout(writeAddress, RETRY_MS); // Safari refuses many changes in a short time.
  }
}

/** Edit the sheet, and pass the result on. */
function change(edit) {
  edit?.();
  const text = isBlank(sheet) ? null : writeSheet(sheet);
  notice.textContent = shelve(kept, text) ? "" : say("not-kept");
  kept = text;
  writeAddress();
  button("undo").disabled = !undone.length;
  drawScores();
}

/** Let Undo return to the sheet as it is now. All that is typed into one field is one step. */
function remember(field) {
  if (!(field && field === typedIn) && undone.at(-1) !== writeSheet(sheet)) undone.push(writeSheet(sheet));
  typedIn = field;
}

/** A change that can be undone, and that the form must show. */
function step(edit) {
  remember();
  change(edit);
  drawForm();
}

/** Go to another sheet. The one that is left stays on the shelf. */
function turnTo(other) {
  [sheet, kept, undone, typedIn] = [other, null, []];
  change();
  drawForm();
  drawShelf();
  find("#setup").open = !sheet.games.length;
}

function followAddress() {
  const text = location.hash.slice(1);
  if (sheet && !holdsSheet(text)) return writeAddress(); // A link to a heading.
  const linked = holdsSheet(text) && readSheet(text);
  if (editor.place !== undefined) return location.reload(); // The open game belongs to the sheet that was left.
  turnTo(linked || sheet || readSheet(shelved()[0] ?? "") || blankSheet());
  if (linked === null) notice.textContent = say("bad-link");
}

function editGame(place) {
  step(() => {
    // Seats that were left without a name before the first game are empty.
    const named = sheet.names.filter((name) => name.trim());
    if (!sheet.games.length && named.length >= limits.fewest) sheet.names = named;
    sheet.games[place] ??= sheet.names.map(() => "");
  });
  editor.open(sheet, place);
}

function finishGame(place, isRemoved) {
  if (isRemoved) change(() => sheet.games.splice(place, 1));
  if (undone.at(-1) === writeSheet(sheet)) undone.pop();
  if (!isRemoved) [refocus, find("#setup").open] = [place, false];
  button("add-game").focus();
  change();
}

async function save() {
  const answer = await ask(() => sheet);
  if (!answer) return;
  const href = URL.createObjectURL(new Blob([answer.csv], { type: "text/csv" }));
  element("a", { href, download: `${sheet.title.trim() || "rummikub-scores"}.csv` }).click();
}

async function open(file) {
  if (file.size > limits.bytes) return (notice.textContent = say("too-big"));
  const bytes = [...new Uint8Array(await file.arrayBuffer())];
  const answer = await ask(() => ({ bytes }));
  if (answer?.sheet) turnTo(answer.sheet);
  notice.innerHTML = answer?.notice ?? "";
}

async function share() {
  try {
    await navigator.clipboard.writeText(new URL(`#${writeSheet(sheet)}`, location.href));
    notice.textContent = say("link-copied");
  } catch {
    notice.textContent = say("copy-by-hand");
  }
}

const ACTIONS = {
  "add-player"() {
    step(() => [sheet.names, ...sheet.games].forEach((cells) => cells.push("")));
    find(".names > :last-child input").focus();
  },
  "remove-player"({ seat }) {
    step(() => [sheet.names, ...sheet.games].forEach((cells) => cells.splice(seat, 1)));
    button("add-player").focus();
  },
  "add-game"() {
    if (sheet.games.length < limits.games) editGame(sheet.games.length);
    else notice.textContent = say("full", { limit: limits.games });
  },
  undo() {
    typedIn = undefined;
    change(() => (sheet = readSheet(undone.pop())));
    drawForm();
    if (!undone.length) button("add-game").focus();
  },
  new() {
    turnTo(blankSheet(sheet.profile));
    find(".names input").focus();
  },
  open: () => picker.click(),
  print: () => asking.then(() => print()),
  save,
  share,
};

root.addEventListener("click", ({ target }) => {
  const data = target.closest("button")?.dataset ?? {};
  if (data.game) editGame(Number(data.game));
  else ACTIONS[data.action]?.(data);
});
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", ({ target }) => {
  remember(target);
  change(readForm);
});
picker.addEventListener("change", () => picker.files[0] && open(picker.files[0]).finally(() => (picker.value = "")));
addEventListener("hashchange", followAddress);
addEventListener("storage", drawShelf);
followAddress();
