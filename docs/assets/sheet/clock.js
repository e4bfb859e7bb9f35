// A version vector: for each author, how many of its changes a version holds. Two clocks show whether one version came
// from the other, or each has changes that the other lacks. The time of day cannot show that.

export const randomName = () => crypto.getRandomValues(new Uint32Array(1))[0].toString(36);

/** An author is one load of the page working on one record, so no two lines of changes ever share a count. */
const authors = {};

export function ticked(clock, recordKey) {
  const author = (authors[recordKey] ??= randomName());
  return { ...clock, [author]: (clock[author] ?? 0) + 1 };
}

/** Whether `clock` holds every change that `other` does. */
export const covers = (clock, other) => Object.entries(other).every(([author, count]) => clock[author] >= count);

export function merged(clock, other) {
  const counts = Object.entries(other).map(([author, count]) => [author, Math.max(count, clock[author] ?? 0)]);
  return { ...clock, ...Object.fromEntries(counts) };
}

export const writeClock = (clock) => Object.entries(clock).map((pair) => pair.join("-")).sort().join("-");

export function readClock(text) {
  return Object.fromEntries([...text.matchAll(/([0-9a-z]+)-(\d+)/g)].map(([, author, count]) => [author, Number(count)]));
}
