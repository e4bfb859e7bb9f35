// The record that is open: keep the page, the address and the device in step with it.

import { covers } from "./clock.js";
import { actionButton, find, say } from "./common.js";
import { drawHistory, drawShelf } from "./lists.js";
import { line, tell, warning } from "./notices.js";
import { addressOf, canRedo, canUndo, isUnused, redone, sheetOf, undone, versionOf, withSheet } from "./record.js";
import { drawScores } from "./scores.js";
import { drawSetup } from "./setup.js";
import { isUnsaved, setSetting, shelve, shelved, stored } from "./shelf.js";

const RETRY_MS = 1000;

export let record;
let draft, pause;

export const sheet = () => sheetOf(record);

function writeAddress() {
  clearTimeout(pause);
  try {
    history.replaceState({ draft }, "", addressOf(record));
  } catch {
    pause = setTimeout(writeAddress, RETRY_MS); // Safari refuses many changes in a short time.
  }
}

/** A game that is being entered goes into the tab's history, so that a reload does not lose it. */
export function keepDraft(next) {
  draft = next;
  writeAddress();
}

/** All but the form, which may be being typed in. */
function show(next) {
  record = next;
  actionButton("undo").disabled = !canUndo(record);
  actionButton("redo").disabled = !canRedo(record);
  find("#not-kept").hidden = !isUnsaved(record);
  drawHistory(record);
  drawScores(sheet());
}

export function otherVersionLines(phrase = "two-versions") {
  const other = shelved().find(({ id, key }) => id === record.id && key !== record.key);
  return other ? [warning(say(phrase), ["open-other", () => location.assign(addressOf(other))])] : [];
}

/** Store and show the next state of the record. */
export function keep(next) {
  const isUsed = !isUnused(next) || stored(next.key); // A name may have been typed and deleted.
  show(isUsed ? shelve(next) : next);
  if (isUsed) setSetting("last-sheet", record.key);
  writeAddress();
  if (record.key === next.key) return tell();
  tell(...otherVersionLines());
  drawShelf(record);
}

/** The same, with the form, and with lines to tell. */
export function step(next, ...lines) {
  keep(next);
  drawSetup(sheet());
  if (lines.length && record.key === next.key) tell(...lines);
}

/** Takes what a function of changes.js gives. */
export const change = ([changed, name], ...lines) => step(withSheet(record, changed, name), ...lines);

/** Show another record, at the address that the tab is at. */
export function turnTo(other) {
  draft = undefined;
  step(other);
  drawShelf(record);
  find("#setup").open = !sheet().games.length;
}

/** Show a record that is not stored, and leave the address as it is. */
export function standIn(other) {
  clearTimeout(pause);
  draft = undefined;
  show(other);
  drawSetup(sheet());
  drawShelf(record);
}

/** Back returns to the sheet that is left. */
export function goTo(other) {
  history.pushState(null, "", addressOf(other));
  turnTo(other);
}

/** Take in what another tab has stored. */
export function catchUp() {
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

const lastChange = (other) => ({ change: say(...versionOf(other).change) });

export function undo() {
  step(undone(record), line(say("undone", lastChange(record))));
  if (!canUndo(record)) actionButton("redo").focus();
}

export function redo() {
  const next = redone(record);
  step(next, line(say("redone", lastChange(next))));
  if (!canRedo(record)) actionButton("undo").focus();
}
