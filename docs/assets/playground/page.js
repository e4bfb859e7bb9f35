// The playground: keep the form, the address and the verdict in step. No rule of the game is in JavaScript.

import { element } from "../dom.js";
import { Editor } from "./editor.js";
import { Referee, TooSlow } from "./referee.js";

const FIRST_VISIT = "table=R4+J+R6&rack=R5+K9+B9+O2&after=R4+R5+R6+|+K9+B9+J&opened=yes";
const PAUSE_MS = 150;

const form = document.querySelector("#playground form");
const verdict = document.querySelector("#verdict");
const glance = document.querySelector("#glance");
const phrases = JSON.parse(form.parentElement.dataset.phrases);
const editor = new Editor(form, phrases);
const referee = new Referee("playground", say);

function readAddress() {
  const query = new URLSearchParams(location.search || FIRST_VISIT);
  form.reset();
  for (const control of form.querySelectorAll("[name]")) {
    const value = query.get(control.name) ?? "";
    if (control.type === "textarea") control.value = value;
    else control.checked ||= value === control.value;
  }
  arrange();
  editor.load();
  judge();
}

const preferred = (name) => form.querySelector(`.reading [name="${name}"]:enabled`);

/** Show the fields of the chosen question, and the readings that the chosen profile allows. */
function arrange() {
  const { ask, profile } = form.elements;
  for (const part of form.querySelectorAll("[data-for]")) part.hidden = !part.dataset.for.includes(ask.value);
  const readings = form.querySelectorAll(".reading input");
  for (const reading of readings) reading.disabled = !reading.dataset.profiles.includes(profile.value);
  for (const { name } of readings) preferred(name).checked ||= !new FormData(form).has(name);
}

/** All that the form holds, hidden or not, except what is empty or at the preferred reading. */
function question() {
  const entries = [...new FormData(form)].filter(([name, value]) => value && value !== preferred(name)?.value);
  return Object.fromEntries(entries);
}

function show(...content) {
  verdict.replaceChildren(...content);
  glance.replaceChildren((verdict.querySelector(".verdict") ?? verdict.firstChild).cloneNode(true));
}

function say(key, retry) {
  const button = element("button", { type: "button", onclick: retry }, phrases.retry);
  show(element("p", {}, phrases[key]), ...(retry ? [button] : []));
  if (retry) verdict.ariaBusy = glance.ariaBusy = false;
}

let judging = false;

/** Answer the form, and again if it changed in the meantime. */
async function judge() {
  if (judging) return;
  judging = true;
  const asked = JSON.stringify(question());
  try {
    const { html, refusal, readings } = JSON.parse(await referee.ask(JSON.parse(asked)));
    show(...element("div", { innerHTML: html }).childNodes);
    editor.read(readings);
    if (asked === JSON.stringify(question())) editor.ring(refusal);
  } catch (error) {
    if (error instanceof TooSlow) say("too-slow");
    else say("load-failed", judge);
    console.warn(error);
  }
  judging = false;
  if (asked === JSON.stringify(question())) verdict.ariaBusy = glance.ariaBusy = false;
  else judge();
}

const writeAddress = () => history.replaceState(null, "", `?${new URLSearchParams(question())}`);

let pause;

function judgeSoon() {
  verdict.ariaBusy = glance.ariaBusy = !referee.isStuck;
  editor.ring();
  clearTimeout(pause);
  pause = setTimeout(() => {
    writeAddress();
    judge();
  }, PAUSE_MS);
}

// Typing is written to the address after a pause, or on leaving the field. Any other change is written at once.
form.addEventListener("input", judgeSoon);
form.addEventListener("change", ({ target }) => {
  arrange();
  if (target.name === "ask") editor.load(); // Undo must not change a field that is hidden now.
  writeAddress();
  judgeSoon();
});
form.addEventListener("submit", (event) => event.preventDefault());

const copy = document.querySelector("#copy-link");
const copyLabel = copy.textContent;
copy.hidden = !navigator.clipboard;
copy.addEventListener("click", async () => {
  writeAddress();
  await navigator.clipboard.writeText(location.href);
  copy.textContent = phrases.copied;
  setTimeout(() => (copy.textContent = copyLabel), 1500);
});

// On a phone the verdict is below the form, so its first line floats over the form until it scrolls into view.
const watch = (seen) => (glance.style.visibility = seen.at(-1).isIntersecting ? "hidden" : "visible");
new IntersectionObserver(watch, { rootMargin: "0px 0px -70px" }).observe(verdict);
glance.addEventListener("click", () => {
  editor.rest();
  verdict.scrollIntoView();
});

new ResizeObserver(() => form.style.setProperty("--form-width", `${form.offsetWidth}px`)).observe(form);
addEventListener("popstate", readAddress);
readAddress();
