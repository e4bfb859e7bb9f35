/** An element with these properties and children. A string stays text. */
export function element(name, properties = {}, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
}

/** A phrase of tools/site/words.yaml, with each {gap} filled. */
export const filled = (phrase, values) => phrase.replace(/\{(\w+)\}/g, (_, gap) => values[gap]);

/** That of the menu and the search. The manual is in English under both. */
export const language = document.body.lang || document.documentElement.lang;

/** The home page in that language. */
export const home = new URL(language === "ko" ? "../ko/" : "../", import.meta.url);

export const fetchJson = (address) => fetch(new URL(address, import.meta.url)).then((response) => response.json());
