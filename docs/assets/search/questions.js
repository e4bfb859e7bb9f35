// Ranks the questions at the table by how much of a query's wording each one has.

import MiniSearch from "./minisearch.js";
import { wording } from "./words.js";

/** A question's title in either language counts a little beside all of its wordings, so that "joker" finds the plainest. */
const WEIGHTS = { title: 0.2, twin: 0.2 };

/** Returns a function from a query in this language to the questions' addresses, best first. */
export function questionRanker(questions, language) {
  const known = new Set();
  /** An English word that no question has may be misspelt, or half typed. */
  const isStrange = (term) => /^[a-z]{3,}$/.test(term) && !known.has(term);
  const index = new MiniSearch({
    idField: "address",
    fields: ["title", "twin", language],
    tokenize: wording,
    processTerm: (term) => known.add(term) && term,
    searchOptions: {
      processTerm: (term) => term,
      tokenize: (query) => [...new Set(wording(query))],
      boost: WEIGHTS,
      boostTerm: (term) => (term.includes("_") ? 0.5 : 1), // A pair of English words, which also count singly.
      bm25: { k: 4, b: 0.6, d: 0 },
      fuzzy: (term) => isStrange(term) && term.length > 4 && 1,
      prefix: isStrange,
    },
  });
  index.addAll(questions);
  // MiniSearch multiplies by the number of terms that matched, which lets many small words outweigh a rare one.
  const score = (result) => result.score / result.queryTerms.length;
  return (query) =>
    index
      .search(query)
      .sort((one, other) => score(other) - score(one))
      .map(({ id }) => id);
}
