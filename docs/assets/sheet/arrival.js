// Which record a link opens. It is never an older version of a match than this device has, and nothing is overwritten.

import { blankSheet, isBlank, readSheet } from "./address.js";
import { covers } from "./clock.js";
import { newRecord, recordOfLink, versionOf, withLink } from "./record.js";
import { shelved } from "./shelf.js";
import { isStartOf } from "./upgrade.js";

/** Gives {record, news}. `news` is "older-link", "newer-link" or "diverged-link", or none if the link is just what opens. */
export function arrive(link) {
  const sheet = readSheet(link.text);
  // Everybody's blank sheet had the same text, which makes no identity.
  if (link.isOld && isBlank(sheet)) return { record: newRecord(blankSheet(sheet.profile), ["change-new"]) };

  const all = shelved().sort((one, other) => other.edited - one.edited);
  const records = all.filter(({ id }) => id === link.id);
  const hasText = (record) => versionOf(record).text === link.text;
  const holdsLink = (record) => covers(record.clock, link.clock);
  const isInLink = (record) => covers(link.clock, record.clock);
  const continuesLink = (record) => link.isOld && record.versions.some(({ text }) => isStartOf(link.text, text));

  const ahead = records.find((record) => holdsLink(record) && isInLink(record)) ?? records.find(holdsLink) ?? all.find(continuesLink);
  if (ahead) return { record: ahead, news: hasText(ahead) ? undefined : "older-link" };
  const behind = records.find(hasText) ?? records.find(isInLink);
  if (behind) return { record: withLink(behind, link), news: hasText(behind) ? undefined : "newer-link" };
  const change = [isBlank(sheet) ? "change-new" : "change-link"];
  return { record: recordOfLink(link, change), news: records.length ? "diverged-link" : undefined };
}
