// Ranks the site's sections for a query. tools/site/search_index.py writes them, and puts the two libraries here.

import MiniSearch from "./minisearch.js";
import { stemmer } from "./stemmer.js";

/** A clause's number, a run of Hangul, or any other word. */
const WORD = /\d\.\d[a-e]?|[가-힣]+|(?:(?![가-힣])[\p{L}\p{N}])+/gu;
const HANGUL = /[가-힣]/;
const SYLLABLE_AND_PARTICLE = /^.(은|는|이|가|을|를|의|에|도|만|에서|에는|으로)$/;
/** What a question is made of besides its subject. These count only in a query that has nothing else. */
const FILLER = new Set(
  `a an and are be can do does for happens how i if in is it may me my of on s t the to we what when with you
  은 는 이 가 을 를 에 수 때 나요 되나 하나 있나 어떻 떻게 하면 해도 어도 아도 니다 인가 가요 뭔가 무엇`.split(/\s+/),
);
const WEIGHTS = { title: 4, words: 5, twin: 1, text: 1 };
const EXCERPT = 130;

/** Korean joins words and adds endings freely, so it is cut into overlapping pairs of syllables. */
function pieces(word) {
  if (!HANGUL.test(word) || word.length === 1) return [word];
  const pairs = [...word.slice(1)].map((syllable, at) => word[at] + syllable);
  return SYLLABLE_AND_PARTICLE.test(word) ? [word[0], ...pairs] : pairs;
}

function tokenize(text) {
  const plain = text.normalize("NFKC").toLowerCase().replace(/\bcan['’]?t\b/g, "cannot");
  return (plain.match(WORD) ?? []).flatMap(pieces);
}

function queryTokens(query) {
  const tokens = [...new Set(tokenize(query))];
  const telling = tokens.filter((token) => !FILLER.has(token));
  return telling.length ? telling : tokens;
}

/** Returns a function from a query to its sections, best first, each with the `terms` that it matched. */
export function searcher(sections) {
  const index = new MiniSearch({
    idField: "address",
    fields: Object.keys(WEIGHTS),
    storeFields: ["address", "page", "title", "text", "boost"],
    tokenize,
    // The whole word is kept beside its stem, so that a half-typed one still matches.
    processTerm: (word) => [...new Set([word, stemmer(word)])],
    searchOptions: {
      tokenize: queryTokens,
      processTerm: stemmer,
      boost: WEIGHTS,
      boostDocument: (_address, _term, { boost, text }) => (text ? boost : boost / 2), // A bare heading answers nothing.
      prefix: (term, at, terms) => at === terms.length - 1 && !/^\d+$/.test(term),
      weights: { prefix: 0.2, fuzzy: 0.2 },
    },
  });
  index.addAll(sections);
  return (query) => {
    const found = index.search(query);
    return found.length ? found : index.search(query, { fuzzy: (term) => term.length > 4 && 0.25 });
  };
}

/** A line or two of a section, from the sentence that has the most of the matched terms. */
export function excerpt({ text, terms }) {
  const sentences = text.split(/(?<=[.?]) /);
  const counts = sentences.map((sentence) => terms.filter((term) => sentence.toLowerCase().includes(term)).length);
  const rest = sentences.slice(counts.indexOf(Math.max(...counts))).join(" ");
  return rest.length > EXCERPT ? `${rest.slice(0, EXCERPT).replace(/ \S*$/, "")}…` : rest;
}
