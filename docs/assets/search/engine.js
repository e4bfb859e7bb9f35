// Ranks the site's sections for a query. tools/site/search_index.py writes them, and puts the two libraries here.

import MiniSearch from "./minisearch.js";
import { questionRanker } from "./questions.js";
import { stemmer } from "./stemmer.js";
import { languageOf, subjectOf, tokenize } from "./words.js";

const WEIGHTS = { title: 4, twin: 1, text: 1, en: 1, ko: 1 };
const LEADING_QUESTIONS = 4;
/** Such a query is a subject, and has no wording to compare. Longer Korean may be a sentence with no spaces. */
const ONE_WORD = /^([a-z]+|[가-힣]{1,4})$/i;
const EXCERPT = 130;

const isQuestion = ({ address }) => /^questions\/#[a-z]/.test(address);

/** "0.3 Runs" and "a run" name the same thing, and so do "시간 초과" and "시간초과". */
function nameIn(text) {
  const bare = text.replace(/^(\d(\.\d[a-e]?)? )?(the |an? )?/i, "").replace(/(?<=[가-힣]) /g, "");
  return tokenize(bare).map(stemmer).join(" ");
}

/** Returns a function from a query to its sections: those that it names, the closest questions, and then all with its words. */
export function searcher(sections) {
  const findSections = sectionFinder(sections);
  const rankers = {};
  const rankerFor = (language) => (rankers[language] ??= questionRanker(sections.filter(isQuestion), language));
  const byAddress = new Map(sections.map((section) => [section.address, section]));
  return (query) => {
    const found = findSections(query);
    const name = nameIn(query);
    const named = found.filter(({ title }) => nameIn(title) === name).slice(0, 1);
    if (ONE_WORD.test(query.trim())) named.push(...found.slice(0, 2));
    const questions = isAboutPlaying(found) ? rankerFor(languageOf(query))(query).slice(0, LEADING_QUESTIONS) : [];
    const all = [...named, ...questions.map((address) => byAddress.get(address)), ...found];
    return [...new Map(all.map((section) => [section.address, section])).values()];
  };
}

/** Whether the questions at the table have most of those words of the query that the site has at all. */
function isAboutPlaying(found) {
  const matched = (sections) => new Set(sections.flatMap(({ queryTerms }) => queryTerms)).size;
  return matched(found.filter(isQuestion)) > matched(found) / 2;
}

function sectionFinder(sections) {
  const index = new MiniSearch({
    idField: "address",
    fields: Object.keys(WEIGHTS),
    storeFields: ["address", "page", "title", "text", "boost"],
    tokenize,
    // The whole word is kept beside its stem, so that a half-typed one still matches.
    processTerm: (word) => [...new Set([word, stemmer(word)])],
    searchOptions: {
      tokenize: subjectOf,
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

/** A line or two of a section, from the sentence that has the most of the matched terms. An answer is given whole. */
export function excerpt({ address, text, terms }) {
  if (isQuestion({ address })) return text;
  const sentences = text.split(/(?<=[.?]) /);
  const counts = sentences.map((sentence) => terms.filter((term) => sentence.toLowerCase().includes(term)).length);
  const rest = sentences.slice(counts.indexOf(Math.max(...counts))).join(" ");
  return rest.length > EXCERPT ? `${rest.slice(0, EXCERPT).replace(/ \S*$/, "")}…` : rest;
}
