// The score sheet's page: what each control does.

import { blankSheet, readSheet } from "./address.js";
import { addPlayer, bringBack, removePlayer } from "./changes.js";
import { actionButton, find, limits, root, say } from "./common.js";
import { catchUp, change, goTo, keep, record, redo, sheet, undo } from "./current.js";
import { editGame, editor } from "./entering.js";
import { readFile, saveFile } from "./files.js";
import { drawShelf, summaryOf } from "./lists.js";
import { followAddress } from "./navigation.js";
import { line, tell, warning } from "./notices.js";
import { addressOf, newRecord, takenBack, withSheet } from "./record.js";
import { drawn } from "./scores.js";
import { cutToLimit, drawPlayerButtons, form, readSetup } from "./setup.js";
import { forget, isUnsaved, shelved } from "./shelf.js";
import { ignoreSecondTap } from "./taps.js";
import { upgradeShelf } from "./upgrade.js";

const picker = find("#sheet-file");

/** The field that is being typed in, and the record before and after that. All that is typed into it is one step. */
let typing;

function typeInSetup({ target: field }) {
  const wasCut = cutToLimit(field);
  const name = [{ name: "change-name", title: "change-title" }[field.name] ?? "change-rules", { text: field.value }];
  const before = typing?.field === field && typing.after === record ? typing.before : record;
  keep(withSheet(takenBack(record, before), readSetup(sheet()), name));
  typing = { field, before, after: record };
  drawPlayerButtons(sheet());
  if (wasCut) tell(warning(say("too-long", { limit: limits.cell })));
}

async function openFile() {
  const [file] = picker.files;
  if (!file) return;
  const { sheet: read, notice } = await readFile(file).finally(() => (picker.value = ""));
  await editor.closed(); // A game that was begun during the wait belongs to the sheet that was open then.
  if (read) goTo(newRecord(read, ["change-file"]));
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

const ACTIONS = {
  "add-player"() {
    if (sheet().names.length >= limits.most) return tell(warning(say("no-seat", { limit: limits.most })));
    change(addPlayer(sheet()));
    find(".names > :last-child input").focus();
  },
  "remove-player"({ seat }) {
    const [changed, name] = removePlayer(sheet(), Number(seat));
    change([changed, name], line(say(name[0] === "change-leave" ? "has-left" : name[0], name[1]), ["undo", undo]));
    (find(`[data-action=bring-back][data-seat="${seat}"]`) ?? actionButton("add-player")).focus();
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
    goTo(newRecord(blankSheet(sheet().profile), ["change-new"]));
    find(".names input").focus();
  },
  open: () => picker.click(),
  print: () => drawn().then(() => print()),
  save: saveFile,
  share,
  undo,
  redo,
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
