// A record is one sheet on this device, with every version that it has had. Nothing here changes a record in place.
//
//   key       its name in the storage
//   id        the match, which is the same on every device. Two records share it if the match was changed in two places.
//   clock     see clock.js. Undo is a change like any other, so it also moves the clock on.
//   versions  each is {text, time, change, parent}. `change` is a phrase's key and values. Undo goes to `parent`.
//   current   the place of the version that is shown
//   changed   when `current` last moved
//   edited    when that was last done on this device, and not by a link

import { isBlank, readSheet, writeLink, writeSheet } from "./address.js";
import { merged, randomName, ticked } from "./clock.js";

export const versionOf = (record) => record.versions[record.current];
export const sheetOf = (record) => readSheet(versionOf(record).text);
export const linkOf = (record) => ({ id: record.id, clock: record.clock, text: versionOf(record).text });
export const addressOf = (record) => `#${writeLink(linkOf(record))}`;
export const isUnused = (record) => record.versions.every(({ text }) => isBlank(readSheet(text)));

export function recordOfLink({ id, clock, text }, change, time = Date.now()) {
  return { key: randomName(), id, clock, versions: [{ text, time, change }], current: 0, changed: time, edited: 0 };
}

export const newRecord = (sheet, change) => recordOfLink({ id: randomName(), clock: {}, text: writeSheet(sheet) }, change);

function movedTo(record, current) {
  return { ...record, current, clock: ticked(record.clock, record.key), changed: Date.now(), edited: Date.now() };
}

function withVersion(record, text, change) {
  const versions = [...record.versions, { text, time: Date.now(), change, parent: record.current }];
  return { ...record, versions, current: versions.length - 1, changed: Date.now() };
}

export function withSheet(record, sheet, change) {
  const text = writeSheet(sheet);
  if (text === versionOf(record).text) return record;
  return movedTo(withVersion(record, text, change), record.versions.length);
}

/** With the versions that it had `before`. The clock goes on, so that a link from in between counts as older. */
export const takenBack = (record, before) => movedTo({ ...record, versions: before.versions }, before.current);

/** With the changes that a link brings. */
export function withLink(record, link) {
  const next = link.text === versionOf(record).text ? record : withVersion(record, link.text, ["change-link"]);
  return { ...next, clock: merged(record.clock, link.clock) };
}

const placeToRedo = (record) => record.versions.findLastIndex(({ parent }) => parent === record.current);

export const canUndo = (record) => record.current > 0;
export const canRedo = (record) => placeToRedo(record) > 0;
export const undone = (record) => movedTo(record, versionOf(record).parent);
export const redone = (record) => movedTo(record, placeToRedo(record));
