// The header's search box. Material gives it its looks, and opens it while the checkbox #__search is checked.

import { element, fetchJson, home, language } from "../dom.js";
import { findCases, idIn } from "./cases.js";
import { setUpResults } from "./results.js";

let engine;

async function loadEngine() {
  const index = fetchJson(`../search/${language}.json`);
  const [{ searcher, excerpt }, sections] = await Promise.all([import("./engine.js"), index]);
  return { search: searcher(sections), excerpt };
}

/** The sections for a query. Cases are not in the index, so what looks like an id is looked up beside it. */
async function find(query) {
  engine ??= loadEngine();
  const { search, excerpt } = await engine;
  const sections = search(query).map((section) =>
    element(
      "a",
      { href: new URL(section.address, home) },
      element("small", {}, section.page === section.title ? "" : section.page),
      element("strong", {}, section.title),
      excerpt(section),
    ),
  );
  const id = idIn(query);
  const cases = id.includes("-") ? await findCases(id) : [];
  // "time-out" is a word before it is a part of an id.
  const isId = cases[0]?.textContent === id || /-.*[-/]/.test(id);
  if (query.trim() === `[${id}]`) return cases; // As a report has it, so its words mean nothing.
  return isId ? [...cases, ...sections] : [...sections, ...cases];
}

/** On a phone Material pins the page behind the box. It would scroll back only after a result had been scrolled to. */
function unpinPage() {
  const { body } = document;
  if (!body.hasAttribute("data-md-scrolllock")) return;
  const place = -parseFloat(body.style.top);
  body.removeAttribute("data-md-scrolllock");
  body.style.top = "";
  scrollTo(0, place);
}

export function setUpSearch(box) {
  const [toggle, input] = [document.getElementById("__search"), box.querySelector("input")];
  const open = (wanted) => toggle.checked === wanted || toggle.click();
  let cameFrom;

  setUpResults(box, find);
  toggle.addEventListener("change", () => {
    if (toggle.checked) return input.focus();
    if (box.contains(document.activeElement)) document.activeElement.blur();
    unpinPage();
  });
  input.addEventListener("focus", ({ relatedTarget }) => {
    if (!box.contains(relatedTarget)) cameFrom = relatedTarget;
    open(true);
  });
  box.addEventListener("click", ({ target }) => target.closest("a") && open(false));
  box.addEventListener("focusout", ({ relatedTarget }) => relatedTarget && !box.contains(relatedTarget) && open(false));
  addEventListener("keydown", (event) => {
    if (event.key === "Escape" && toggle.checked) {
      open(false);
      cameFrom?.focus({ preventScroll: true });
    }
    if (event.key !== "/" || event.target.matches("input, textarea")) return;
    event.preventDefault();
    open(true);
  });
}
