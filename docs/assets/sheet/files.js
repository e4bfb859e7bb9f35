// A sheet to and from a CSV file.

import { element } from "../dom.js";
import { limits, say } from "./common.js";
import { record } from "./current.js";
import { line, tell, warning } from "./notices.js";
import { sheetOf } from "./record.js";
import { ask, referee } from "./scores.js";

/** Python reads and writes the file, so say that it must load first, and fetch it again if that failed. */
function explainWait(key) {
  if (!referee.ready) tell(line(say(key)));
  if (referee.isStuck) referee.retry();
}

let toSave;

export async function saveFile() {
  const [asked, sheet] = [record, sheetOf(record)];
  toSave = sheet;
  explainWait("save-waits");
  const answer = await ask(sheet, () => sheet === toSave);
  if (sheet !== toSave) return; // Save was pressed again.
  if (!answer) return tell(warning(say("not-saved")));
  if (record !== asked && record.key === asked.key) return saveFile(); // With what was entered during the wait.
  const href = URL.createObjectURL(new Blob([answer.csv], { type: "text/csv" }));
  const download = `${sheet.title.trim() || "rummikub-scores"}.csv`;
  element("a", { href, download }).click();
  tell(line(say("saved", { file: download })));
}

/** Gives a line to tell, and the sheet if the file could be read. */
export async function readFile(file) {
  if (file.size > limits.bytes) return { notice: warning(say("too-big")) };
  explainWait("open-waits");
  const answer = await ask({ bytes: [...new Uint8Array(await file.arrayBuffer())] });
  if (!answer) return { notice: warning(say("not-read")) };
  return { sheet: answer.sheet, notice: element("p", { innerHTML: answer.notice, className: answer.sheet ? "" : "fault" }) };
}
