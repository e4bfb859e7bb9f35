// The score sheet: keep the open record, the address, the device and the page in step.

import { blankSheet, readLink, readSheet, writeLink } from "./address.js";
import { arrive } from "./arrival.js";
import { addPlayer, blankGame, bringBack, placeNow, removePlayer, seated, setGame } from "./changes.js";
import { covers } from "./clock.js";
import { find, limits, root, say } from "./common.js";
import { GameEditor } from "./editor.js";
import { readFile, saveFile } from "./files.js";
import { drawHistory, drawShelf, summaryOf } from "./lists.js";
import { line, tell, warning } from "./notices.js";
import * as records from "./record.js";
import { ask, drawn, drawScores, focusGame } from "./scores.js";
import { cutToLimit, drawPlayerButtons, drawSetup, form, readSetup } from "./setup.js";
import { forget, isUnsaved, setSetting, setting, shelve, shelved, stored } from "./shelf.js";
import { ignoreSecondTap } from "./taps.js";
import { upgradeShelf } from "./upgrade.js";

const RETRY_MS = 1000;

const button = (action) => find(`[data-action=${action}]`);
const picker = find("#sheet-file");
const editor = new GameEditor(previewGame, finishGame);

let record, pause, persisting;
/** The field that is being typed in, and the record before and after that. All that is typed into it is one step. */
let typing;

const sheet = () => records.sheetOf(record);
const addressOf = (other) => `#${writeLink(records.linkOf(other))}`;

/** A game that is being entered goes into the tab's history too, so that a reload does not lose it. */
function writeAddress() {
  clearTimeout(pause);
  try {
    history.replaceState({ draft: editor.draft }, "", addressOf(record));
  } catch {
    pause = setTimeout(writeAddress, RETRY_MS); // Safari refuses many changes in a short time.
  }
}

/** All but the form, which may be being typed in. */
function show(next) {
  record = next;
  button("undo").disabled = !records.canUndo(record);
  button("redo").disabled = !records.canRedo(record);
  find("#not-kept").hidden = !isUnsaved(record);
  drawHistory(record);
  drawScores(sheet());
}

function otherVersionLines(key = "two-versions") {
  const other = shelved().find(({ id, key }) => id === record.id && key !== record.key);
  return other ? [warning(say(key), ["open-other", () => location.assign(addressOf(other))])] : [];
}

function keep(next) {
  const isUsed = !records.isUnused(next);
  show(isUsed ? shelve(next) : next);
  if (isUsed) setSetting("last-sheet", record.key);
  writeAddress();
  if (record.key === next.key) return tell();
  tell(...otherVersionLines());
  drawShelf(record);
}

function step(next, ...lines) {
  keep(next);
  drawSetup(sheet());
  if (lines.length && record.key === next.key) tell(...lines);
}

const change = ([changed, name], ...lines) => step(records.withSheet(record, changed, name), ...lines);

/** Show another record, at the address that the tab is at. */
function turnTo(other) {
  step(other);
  drawShelf(record);
  find("#setup").open = !sheet().games.length;
}

/** Back returns to the sheet that is left. */
function goTo(other) {
  history.pushState(null, "", addressOf(other));
  turnTo(other);
}

function lastRecord() {
  const all = shelved();
  return all.find(({ key }) => key === setting("last-sheet")) ?? all[0] ?? records.newRecord(blankSheet(), ["change-new"]);
}

function followAddress() {
  const [written, draft] = [location.hash.slice(1), history.state?.draft];
  const link = readLink(written);
  editor.hide();
  if (link) openLink(link);
  else if (written && !document.getElementById(written)) return refuseLink();
  else turnTo(record ?? lastRecord());
  if (draft) editor.open(draft);
}

function openLink(link) {
  const { record: found, news } = arrive(link);
  turnTo(found);
  catchUp();
  const openCopy = () => goTo(records.newRecord(readSheet(link.text), ["change-copy"]));
  if (news === "older-link") tell(line(say(news), ["open-copy", openCopy]), ...otherVersionLines());
  else if (news === "newer-link") tell(line(say(news)), ...otherVersionLines());
  else tell(...otherVersionLines(news));
}

/** No match is shown, since it would be taken for the link's. The address stays, so that it can be looked at. */
function refuseLink() {
  clearTimeout(pause);
  show(records.newRecord(blankSheet(), ["change-new"]));
  drawSetup(sheet());
  drawShelf(record);
  find("#setup").open = false;
  find("#earlier details").open = true;
  tell(warning(say("bad-link")));
}

/** Take in what another tab has stored. */
function catchUp() {
  const there = stored(record.key);
  if (there && !covers(record.clock, there.clock)) {
    tell();
    if (covers(there.clock, record.clock)) show(there);
    else keep(record);
    writeAddress();
    drawSetup(sheet());
  }
  drawShelf(record);
}

function editGame(place) {
  const cells = sheet().games[place] ?? blankGame(seated(sheet()));
  editor.open({ link: records.linkOf(record), place, cells });
}

async function previewGame(draft) {
  writeAddress();
  const isCurrent = () => editor.draft === draft;
  const answer = await ask({ ...seated(readSheet(draft.link.text)), games: [draft.cells] }, isCurrent);
  if (isCurrent()) editor.show(answer?.games[0]);
}

/** `draft` is null if the dialog was cancelled, and has no cells if its game is to be removed. */
function finishGame(draft) {
  ignoreSecondTap();
  if (!draft) return writeAddress();
  const before = readSheet(draft.link.text);
  const place = placeNow(before, sheet(), draft.place);
  find("#setup").open = false;
  button("add-game").focus({ preventScroll: true });
  if (draft.cells) focusGame(place ?? draft.place);
  if (place === undefined) {
    // Another tab has changed this very game, or the players, so both versions are kept.
    const copy = records.recordOfLink(draft.link, ["change-copy"]);
    turnTo(records.withSheet(copy, ...setGame(before, draft.place, draft.cells)));
    tell(...otherVersionLines());
  } else change(setGame(sheet(), place, draft.cells));
  persisting ??= navigator.storage?.persist?.(); // Not sooner, since Firefox asks the user.
}

function typeInSetup({ target: field }) {
  const wasCut = cutToLimit(field);
  const name = [{ name: "change-name", title: "change-title" }[field.name] ?? "change-rules", { text: field.value }];
  const before = typing?.field === field && typing.after === record ? typing.before : record;
  keep(records.withSheet(records.takenBack(record, before), readSetup(sheet()), name));
  typing = { field, before, after: record };
  drawPlayerButtons(sheet());
  if (wasCut) tell(warning(say("too-long", { limit: limits.cell })));
}

async function openFile() {
  const [file] = picker.files;
  if (!file) return;
  const { sheet: read, notice } = await readFile(file).finally(() => (picker.value = ""));
  if (read) goTo(records.newRecord(read, ["change-file"]));
  tell(notice);
}

async function share() {
  try {
    await navigator.clipboard.writeText(new URL(addressOf(record), location.href));
    tell(line(say("link-copied")));
  } catch {
    tell(line(say("copy-by-hand")));
  }
}

const changeOf = (other) => ({ change: say(...records.versionOf(other).change) });

const ACTIONS = {
  "add-player"() {
    if (sheet().names.length >= limits.most) return tell(warning(say("no-seat", { limit: limits.most })));
    change(addPlayer(sheet()));
    find(".names > :last-child input").focus();
  },
  "remove-player"({ seat }) {
    const [changed, name] = removePlayer(sheet(), Number(seat));
    change([changed, name], line(say(name[0] === "change-leave" ? "has-left" : name[0], name[1]), ["undo", ACTIONS.undo]));
    (find(`[data-action=bring-back][data-seat="${seat}"]`) ?? button("add-player")).focus();
  },
  "bring-back"({ seat }) {
    change(bringBack(sheet(), Number(seat)));
    find(`[data-seat="${seat}"]`).focus();
  },
  "add-game"() {
    const count = sheet().games.length;
    if (count < limits.games) editGame(count);
    else tell(warning(say("full", { limit: limits.games })));
  },
  undo() {
    step(records.undone(record), line(say("undone", changeOf(record))));
    if (!records.canUndo(record)) button("redo").focus();
  },
  redo() {
    const next = records.redone(record);
    step(next, line(say("redone", changeOf(next))));
    if (!records.canRedo(record)) button("undo").focus();
  },
  restore({ place }) {
    change([readSheet(record.versions[place].text), ["change-restore"]], line(say("change-restore")));
    find("#history summary").focus();
  },
  forget({ key }) {
    const other = shelved().find((candidate) => candidate.key === key);
    if (other && confirm(say("forget-sure", { sheet: summaryOf(other) }))) forget(other);
    if (isUnsaved(record)) keep(record); // There may be room for it now.
    drawShelf(record);
  },
  new() {
    goTo(records.newRecord(blankSheet(sheet().profile), ["change-new"]));
    find(".names input").focus();
  },
  open: () => picker.click(),
  print: () => drawn().then(() => print()),
  save: () => saveFile(sheet()),
  share,
};

root.addEventListener("click", ({ target }) => {
  const pressed = target.closest("button");
  if (!pressed || pressed.closest("dialog")) return;
  ignoreSecondTap();
  if (pressed.dataset.game) editGame(Number(pressed.dataset.game));
  else ACTIONS[pressed.dataset.action]?.(pressed.dataset);
});
form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", typeInSetup);
form.addEventListener("focusout", () => (typing = undefined));
picker.addEventListener("change", openFile);
addEventListener("hashchange", followAddress);
// A page that was frozen, or kept for Back, has missed the storage's events.
for (const event of ["storage", "pageshow", "visibilitychange"]) addEventListener(event, catchUp);
upgradeShelf();
followAddress();
