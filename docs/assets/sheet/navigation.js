// Open what the address names.

import { blankSheet, readLink, readSheet } from "./address.js";
import { arrive } from "./arrival.js";
import { find, say } from "./common.js";
import { catchUp, goTo, otherVersionLines, record, standIn, turnTo } from "./current.js";
import { editor } from "./entering.js";
import { line, tell, warning } from "./notices.js";
import { newRecord } from "./record.js";
import { setting, shelved } from "./shelf.js";

function lastRecord() {
  const all = shelved();
  return all.find(({ key }) => key === setting("last-sheet")) ?? all[0] ?? newRecord(blankSheet(), ["change-new"]);
}

export function followAddress() {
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
  const openCopy = () => goTo(newRecord(readSheet(link.text), ["change-copy"]));
  if (news === "older-link") tell(line(say(news), ["open-copy", openCopy]), ...otherVersionLines());
  else if (news === "newer-link") tell(line(say(news)), ...otherVersionLines());
  else tell(...otherVersionLines(news));
}

/** No match is shown, since it would be taken for the link's. The address stays, so that it can be looked at. */
function refuseLink() {
  standIn(newRecord(blankSheet(), ["change-new"]));
  find("#setup").open = false;
  find("#earlier details").open = true;
  tell(warning(say("bad-link")));
}
