// A field as a list of words: its tiles, with END after each set. A place in a field is an index into that list.

export const END = "|";
/** Stands in the list for a place that must be found again after a change. */
export const MARK = "^";

export const textOf = (words) => words.slice(0, -1).join(" ");

/** The words with no empty set, and where MARK was. If its set is gone, that is the place for a new set. */
export function tidy(words) {
  const sets = words.join(" ").split(END).map((set) => set.split(" ").filter(Boolean));
  const kept = sets.filter((set) => set.some((word) => word !== MARK)).flatMap((set) => [...set, END]);
  return { words: kept.filter((word) => word !== MARK), at: kept.includes(MARK) ? kept.indexOf(MARK) : kept.length };
}

/** The indexes of the tiles that are left once each of the others has been matched with one. */
export function unmatched(words, others) {
  const left = [...others];
  const isMatched = (word) => left.includes(word) && left.splice(left.indexOf(word), 1);
  return [...words.keys()].filter((at) => words[at] !== END && !isMatched(words[at]));
}

export const without = (words, others) => unmatched(words, others).map((at) => words[at]);
