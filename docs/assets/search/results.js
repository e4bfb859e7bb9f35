// A form whose results follow what is typed: the search box, and the id finder.

import { element, filled } from "../dom.js";

const SHOWN_AT_FIRST = 12;

/** `find` takes the text, and gives links. The line above them says how many there are, and a button shows the rest. */
export function setUpResults(root, find) {
  const [input, status, list, more] = ["input", "[role=status]", "ol", ".show-all"].map((one) => root.querySelector(one));
  const phrases = status.dataset;
  let links = [];

  function show(shown) {
    const count = links.length;
    list.replaceChildren(...links.slice(0, shown).map((link) => element("li", {}, link)));
    more.hidden = count <= shown;
    status.textContent = filled(count > shown ? phrases.some : count ? phrases.all : phrases.none, { shown, count });
    if (!input.value.trim()) status.textContent = "";
  }

  async function update() {
    const typed = input.value;
    try {
      const found = typed.trim() ? await find(typed) : [];
      if (typed !== input.value) return;
      links = found;
      show(SHOWN_AT_FIRST);
    } catch (error) {
      status.textContent = phrases.failed;
      console.warn(error);
    }
  }

  input.addEventListener("input", update);
  input.form.addEventListener("reset", () => setTimeout(update));
  input.form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await update();
    links[0]?.click();
  });
  more.addEventListener("click", () => {
    show(Infinity);
    links[SHOWN_AT_FIRST].focus();
  });
  root.addEventListener("keydown", (event) => {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step || event.isComposing) return;
    event.preventDefault();
    const stops = [input, ...root.querySelectorAll("ol a, .show-all:not([hidden])")];
    stops[stops.indexOf(event.target) + step]?.focus();
  });
  if (input.value) update();
}
