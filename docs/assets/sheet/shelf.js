// The records on this device. Each has a key of its own in localStorage, and only the user deletes one.

import { readSheet } from "./address.js";
import { covers, randomName } from "./clock.js";
import { versionOf } from "./record.js";

const PREFIX = "rummispec-sheet-1:";

/** What the storage refused. It lasts as long as the page. */
const unsaved = new Map();

/** Null if it fails, as when the storage is full or forbidden. */
function withStorage(use) {
  try {
    return use(localStorage) ?? true;
  } catch {
    return null;
  }
}

export const setting = (name) => withStorage((storage) => storage.getItem(`rummispec-${name}`) ?? "") ?? "";
export const setSetting = (name, value) => withStorage((storage) => storage.setItem(`rummispec-${name}`, value));

/** Null if there is none that can be read. An unreadable one is left where it is. */
export function stored(key) {
  const read = (storage) => {
    const record = JSON.parse(storage.getItem(PREFIX + key));
    return Boolean(readSheet(versionOf(record).text)) && record;
  };
  return withStorage(read) || null;
}

/** The last to be changed comes first. */
export function shelved() {
  const names = (withStorage(Object.keys) ?? []).filter((name) => name.startsWith(PREFIX));
  const keys = new Set([...names.map((name) => name.slice(PREFIX.length)), ...unsaved.keys()]);
  const records = [...keys].map((key) => unsaved.get(key) ?? stored(key)).filter(Boolean);
  return records.sort((one, other) => other.changed - one.changed);
}

/** Gives the record as it was kept: under a new key, if another tab has stored changes that it lacks. */
export function shelve(record) {
  const there = stored(record.key);
  const kept = there && !covers(record.clock, there.clock) ? { ...record, key: randomName() } : record;
  unsaved.delete(record.key);
  if (!withStorage((storage) => storage.setItem(PREFIX + kept.key, JSON.stringify(kept)))) unsaved.set(kept.key, kept);
  return kept;
}

export const isUnsaved = (record) => unsaved.has(record.key);

export function forget(record) {
  unsaved.delete(record.key);
  withStorage((storage) => storage.removeItem(PREFIX + record.key));
}
