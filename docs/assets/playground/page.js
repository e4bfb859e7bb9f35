// The playground: keep the form, the address and the verdict in step. No rule of the game is in JavaScript.

import { Editor } from "./editor.js";
import { Referee, TooSlow } from "./referee.js";

const FIRST_VISIT = "table=R4+J+R6&rack=R5+K9+B9+O2&after=R4+R5+R6+|+K9+B9+J&opened=yes";
const PAUSE_MS = 150;

const form = document.querySelector("#playground form");
const verdict = document.querySelector("#verdict");
const glance = document.querySelector("#glance");
const messages = JSON.parse(form.parentElement.dataset.messages);
const editor = new Editor(form);
const referee = new Referee();

function readAddress() {
  const query = new URLSearchParams(location.search || FIRST_VISIT);
  for (const control of form.querySelectorAll("[name]")) {
    const value = query.get(control.name) ?? "";
    if (control.type === "text") control.value = value;
    else if (control.type === "checkbox") control.checked = value === control.value;
    else if (control.type === "radio") control.checked ||= value === control.value;
    else control.value = value;
  }
}

/** Show the fields of the chosen question, and the readings that the chosen profile allows. */
function arrange() {
  const { ask, profile } = form.elements;
  for (const part of form.querySelectorAll("[data-for]")) part.hidden = !part.dataset.for.includes(ask.value);
  for (const select of form.querySelectorAll("select")) {
    for (const option of select.options) option.disabled = !option.dataset.profiles.includes(profile.value);
    if (select.selectedOptions[0]?.disabled ?? true) select.value = preferred(select);
  }
}

const preferred = (select) => select.querySelector("option:enabled").value;

/** What the form asks, without the fields that are hidden, empty or at the preferred reading. */
function question() {
  const entries = [...new FormData(form)].filter(([name, value]) => {
    const control = form.querySelector(`[name="${name}"]`);
    return value && !control.closest("[hidden]") && !(control.options && value === preferred(control));
  });
  return Object.fromEntries(entries);
}

function say(key) {
  verdict.replaceChildren(Object.assign(document.createElement("p"), { textContent: messages[key] }));
}

let judging = false;

/** Answer the form, and again if it changed in the meantime. */
async function judge() {
  if (judging) return;
  judging = true;
  const asked = JSON.stringify(question());
  if (!referee.ready) say("loading");
  try {
    verdict.innerHTML = await referee.ask(JSON.parse(asked));
  } catch (error) {
    say(error instanceof TooSlow ? "too-slow" : "load-failed");
    console.warn(error);
  }
  glance.replaceChildren((verdict.querySelector(".verdict") ?? verdict.firstChild).cloneNode(true));
  judging = false;
  if (asked === JSON.stringify(question())) verdict.ariaBusy = false;
  else judge();
}

const writeAddress = () => history.replaceState(null, "", `?${new URLSearchParams(question())}`);

let pause;

form.addEventListener("submit", (event) => event.preventDefault());
form.addEventListener("input", ({ target }) => {
  if (target.name === "ask") editor.edit();
  arrange();
  verdict.ariaBusy = true;
  clearTimeout(pause);
  pause = setTimeout(() => {
    writeAddress();
    judge();
  }, PAUSE_MS);
});

const copy = document.querySelector("#copy-link");
const copyLabel = copy.textContent;
copy.hidden = !navigator.clipboard;
copy.addEventListener("click", async () => {
  writeAddress();
  await navigator.clipboard.writeText(location.href);
  copy.textContent = messages.copied;
  setTimeout(() => (copy.textContent = copyLabel), 1500);
});

// On a phone the verdict is below the form, so its first line floats over the form until it scrolls into view.
const watch = ([seen]) => (glance.style.visibility = seen.isIntersecting ? "hidden" : "visible");
new IntersectionObserver(watch, { rootMargin: "0px 0px -70px" }).observe(verdict);

readAddress();
arrange();
editor.draw();
judge();
