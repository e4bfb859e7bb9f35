// From text to the terms that the search compares. tools/site/search_index.py puts the stemmer here.

import { stemmer } from "./stemmer.js";
import { withoutSynonyms } from "./synonyms.js";

/** A clause's number, C# or C++, a run of Hangul, or any other word. */
const WORD = /\d\.\d[a-e]?|\bc(?:#|\+\+)|[가-힣]+|(?:(?![가-힣])[\p{L}\p{N}])+/gu;
const HANGUL = /[가-힣]/;
const FINAL_CONSONANT = /[\u11a8-\u11ff]/;
const SYLLABLE_AND_PARTICLE = /^.(은|는|이|가|을|를|의|에|도|만|에서|에는|으로)$/;
/** What a question is made of besides its subject. These count only in a query that has nothing else. */
const FILLER = new Set(
  `a an and are be can do does for happens how i if in is it may me my of on the to we what when with you
  은 는 이 가 을 를 에 수 때 나요 되나 하나 있나 어떻 떻게 하면 해도 어도 아도 니다 인가 가요 뭔가 무엇`.split(/\s+/),
);

/** Without apostrophes, since few people type them. */
const wordsOf = (text) => text.normalize("NFKC").toLowerCase().replace(/['’]/g, "").match(WORD) ?? [];
const pairsOf = (parts, between) => parts.slice(1).map((part, at) => parts[at] + between + part);

/** Korean joins words and adds endings freely, so it is cut into overlapping pairs of syllables. */
function pieces(word) {
  if (!HANGUL.test(word) || word.length === 1) return [word];
  const pairs = pairsOf([...word], "");
  return SYLLABLE_AND_PARTICLE.test(word) ? [word[0], ...pairs] : pairs;
}

export const languageOf = (text) => (HANGUL.test(text) ? "ko" : "en");
export const tokenize = (text) => wordsOf(text).flatMap(pieces);

/** The tokens that say what a query is about. */
export function subjectOf(query) {
  const tokens = [...new Set(tokenize(query))];
  const telling = tokens.filter((token) => !FILLER.has(token));
  return telling.length ? telling : tokens;
}

/** The terms by which two ways to ask are compared. Small words and their order count here: "how many", "before I". */
export function wording(text) {
  return text.split(/[?.] /).flatMap((sentence) => {
    const words = wordsOf(withoutSynonyms(wordsOf(sentence).join(" ")));
    return HANGUL.test(sentence) ? koreanWording(words) : englishWording(words);
  });
}

function englishWording(words) {
  const stems = words.map(stemmer);
  return [...stems, ...pairsOf(stems, "_")];
}

/** Pairs run across spaces, which people leave out. An ending often joins a verb's syllable: 낼, 낸 and 냈 are all 내. */
function koreanWording(words) {
  const syllables = words.flatMap((word) => (HANGUL.test(word) ? [...word] : [word]));
  const roots = words.filter((word) => HANGUL.test(word)).map((word) => word[0].normalize("NFD").replace(FINAL_CONSONANT, ""));
  return [...syllables, ...pairsOf(syllables, ""), ...roots];
}
