// Entering a game: from the open sheet to the dialog, and back.

import { readSheet } from "./address.js";
import { blankGame, placeNow, seated, setGame } from "./changes.js";
import { actionButton, find, say } from "./common.js";
import { change, keepDraft, otherVersionLines, record, sheet, turnTo, undo } from "./current.js";
import { GameEditor } from "./editor.js";
import { line, tell } from "./notices.js";
import { linkOf, recordOfLink, withSheet } from "./record.js";
import { ask, focusGame } from "./scores.js";
import { ignoreSecondTap } from "./taps.js";

export const editor = new GameEditor(previewGame, finishGame);

let persisting;

export function editGame(place) {
  const cells = sheet().games[place] ?? blankGame(seated(sheet()));
  editor.open({ link: linkOf(record), place, cells });
}

async function previewGame(draft) {
  keepDraft(draft);
  const isCurrent = () => editor.draft === draft;
  const answer = await ask({ ...seated(readSheet(draft.link.text)), games: [draft.cells] }, isCurrent);
  if (isCurrent()) editor.show(answer?.games[0]);
}

/** `draft` is null if the dialog was cancelled, and has no cells if its game is to be removed. */
function finishGame(draft) {
  ignoreSecondTap();
  keepDraft(undefined);
  if (!draft) return;
  const before = readSheet(draft.link.text);
  const place = placeNow(before, sheet(), draft.place);
  find("#setup").open = false;
  actionButton("add-game").focus({ preventScroll: true });
  if (draft.cells) focusGame(place ?? draft.place);
  if (place === undefined) {
    // Another tab has changed this very game, or the players, so both versions are kept.
    const copy = recordOfLink(draft.link, ["change-copy"]);
    turnTo(withSheet(copy, ...setGame(before, draft.place, draft.cells)));
    tell(...otherVersionLines());
  } else {
    const [changed, name] = setGame(sheet(), place, draft.cells);
    const news = draft.cells ? place !== draft.place && say("added-later", { number: place + 1 }) : say(...name);
    change([changed, name], ...(news ? [line(news, ["undo", undo])] : []));
  }
  persisting ??= navigator.storage?.persist?.(); // Only once there is a game, since Firefox asks the user.
}
