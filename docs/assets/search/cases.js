// Finding a scenario or one of its cases by its id.

import { element, fetchJson, home } from "../dom.js";

const ID = /[a-z0-9]+(-[a-z0-9]*)+(\/[a-z0-9/-]*)?/;

let pages;

/** The id in a text, which may be a report's line with the id in brackets. Other text is taken for words of an id. */
export function idIn(text) {
  const lower = text.normalize("NFKC").toLowerCase();
  const bracketed = lower.match(new RegExp(`\\[(${ID.source})\\]`))?.[1];
  return (bracketed ?? lower.match(ID)?.[0] ?? lower.trim()).replace(/\/$/, "");
}

/** Links to the ids that hold each word of this text, an exact match first. A case is listed only if a "/" asks for it. */
export async function findCases(text) {
  pages ??= fetchJson("scenarios.json");
  const [known, wanted] = [await pages, idIn(text)];
  const [scenario] = wanted.split("/");
  const holds = (id) => wanted.split(/\s+/).every((word) => id.includes(word));
  const ids = Object.keys(known).filter((id) => holds(id) && id.includes("/") === wanted.includes("/"));
  if (!ids.length && Object.hasOwn(known, scenario)) ids.push(scenario);
  ids.sort((one, other) => (other === wanted) - (one === wanted));
  return ids.map((id) => element("a", { href: new URL(`suite/${known[id]}/#${id}`, home), className: "case-id" }, id));
}

/** Go to the case that an address names, or to its scenario if only the suffix is wrong. Otherwise the finder explains. */
export async function goToCase(id) {
  const index = new URL("suite/", home);
  const isAboutCases = location.pathname.startsWith(index.pathname);
  if (!id || !(isAboutCases || id.match(ID)?.[0] === id)) return;
  const links = [...(await findCases(id)), ...(await findCases(id.split("/")[0]))];
  const link = links.find(({ textContent }) => `${id}/`.startsWith(`${textContent}/`));
  const finder = document.querySelector(".finder input");
  if (link) {
    location.replace(link.href);
  } else if (finder) {
    finder.value = id;
    finder.dispatchEvent(new Event("input"));
    finder.scrollIntoView({ block: "center" });
  } else if (isAboutCases) {
    location.replace(`${index}#${id}`);
  }
}
