// What every page has: finding a case by its id, stepping through a game, and keeping one's place across languages.

const ID = /^[a-z0-9]+(-[a-z0-9]*)+(\/[a-z0-9/-]*)?$/;
const MOST_FOUND = 12;
const home = new URL(document.documentElement.lang === "ko" ? "../ko/" : "../", import.meta.url);

let pages;

/** The cases whose ids hold this text, as [id, address], an exact match first. */
async function findCases(text) {
  pages ??= fetch(new URL("scenarios.json", import.meta.url)).then((response) => response.json());
  const wanted = text.trim().toLowerCase().replace(/\/$/, "");
  const [scenario] = wanted.split("/");
  const known = await pages;
  const ids = Object.keys(known).filter((id) => scenario && id !== scenario && id.includes(scenario));
  const address = (id) => new URL(`suite/${known[id.split("/")[0]]}/#${id}`, home);
  return (Object.hasOwn(known, scenario) ? [wanted, ...ids] : ids).map((id) => [id, address(id)]);
}

async function listCases(input, list, text = input.value) {
  const typed = input.value;
  const found = text ? await findCases(text) : [];
  if (typed !== input.value) return;
  list.replaceChildren();
  for (const [id, address] of found.slice(0, MOST_FOUND)) {
    const link = Object.assign(document.createElement("a"), { href: address, textContent: id });
    list.appendChild(document.createElement("li")).append(link);
  }
  if (text && !found.length && list.dataset.none) {
    list.appendChild(document.createElement("li")).append(list.dataset.none);
  }
}

function setUpFinder(form) {
  const [input, list] = form.querySelectorAll("input, ul");
  input.addEventListener("input", () => listCases(input, list));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    await listCases(input, list);
    list.querySelector("a")?.click();
  });
}

/** Scenarios are not in the search index, so an id typed into the search box is looked up beside it. */
function setUpSearch(input) {
  const list = Object.assign(document.createElement("ul"), { className: "found-ids" });
  document.querySelector(".md-search-result").prepend(list);
  const lookUp = () => listCases(input, list, ID.test(input.value.trim()) ? input.value : "");
  input.addEventListener("input", lookUp);
  input.addEventListener("keydown", (event) => event.key === "Enter" && list.querySelector("a")?.click());
}

/** Returns a function that shows the move in which an element lies. */
function setUpGame(game) {
  const moves = [...game.querySelectorAll(":scope > figure")];
  const controls = game.querySelector(".stepper");
  const [back, slider, counter, next] = controls.children;

  function show(index) {
    moves.forEach((move, at) => (move.hidden = at !== index));
    slider.value = index + 1;
    counter.value = `${index + 1} / ${moves.length}`;
    back.disabled = index === 0;
    next.disabled = index === moves.length - 1;
  }

  function go(number) {
    show(number - 1);
    history.replaceState(null, "", `#${moves[number - 1].id}`);
  }

  back.addEventListener("click", () => go(slider.valueAsNumber - 1));
  next.addEventListener("click", () => go(slider.valueAsNumber + 1));
  slider.addEventListener("input", () => go(slider.valueAsNumber));
  controls.hidden = false;
  show(0);
  return (element) => show(Math.max(0, moves.findIndex((move) => move.contains(element))));
}

/** Bring what the address names into view. An id that is not on this page may be a case on another. */
async function followAddress() {
  const id = location.hash.slice(1).replaceAll("%2F", "/");
  const target = document.getElementById(id);
  if (target) {
    showMove?.(target);
    target.closest("details")?.setAttribute("open", "");
    (target.closest("figure") ?? target).scrollIntoView();
  } else if (ID.test(id)) {
    const [[found, address] = []] = await findCases(id);
    if (found !== id) return;
    // On the right page already, only the suffix can be wrong: show the scenario.
    location.replace(address.pathname === location.pathname ? `#${id.split("/")[0]}` : address);
  }
}

const each = (selector, use) => [...document.querySelectorAll(selector)].map(use);
const [showMove] = each(".game", setUpGame);
each(".finder", setUpFinder);
each(".md-search__input", setUpSearch);
each("button.print", (button) => button.addEventListener("click", () => print()));
each(".other-language", (link) =>
  link.addEventListener("click", () => Object.assign(link, { search: location.search, hash: location.hash })),
);
addEventListener("hashchange", followAddress);
followAddress();
