// What every page has.

import { copyOnlyCommands, pointAtWheel } from "./reading/commands.js";
import { setUpExamplesSwitch } from "./reading/examples.js";
import { setUpGame } from "./reading/game.js";
import { setUpLanguageLink } from "./reading/language.js";
import { setUpSearch } from "./search/box.js";
import { findCases, goToCase } from "./search/cases.js";
import { setUpResults } from "./search/results.js";

/** Bring what the address names into view. An id that is not on this page may be a case on another. */
function followAddress() {
  const id = location.hash.slice(1).replaceAll("%2F", "/");
  const target = document.getElementById(id);
  if (!target) return goToCase(id);
  showStep?.(target);
  target.closest("details")?.setAttribute("open", "");
  (target.closest("figure") ?? target).scrollIntoView();
}

const each = (selector, use) => [...document.querySelectorAll(selector)].map(use);
const [showStep] = each(".game", setUpGame);
each("#show-examples", setUpExamplesSwitch);
each(".install", pointAtWheel);
each(".highlight", copyOnlyCommands);
each(".finder", (form) => setUpResults(form, findCases));
each(".md-search", setUpSearch);
each(".other-language", setUpLanguageLink);
each("button.print", (button) => button.addEventListener("click", () => print()));
addEventListener("hashchange", followAddress);
followAddress();
