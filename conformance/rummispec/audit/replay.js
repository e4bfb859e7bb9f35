// Steps through the games that replay.py wrote into the page. Only `piles` is markup, and holds only tiles.
const byId = (id) => document.getElementById(id);
const { games, piles } = JSON.parse(byId("data").textContent);
const steps = games.flatMap((game, index) => game.steps.map((step, turn) => ({ ...step, game: index, turn })));
const anchor = (step) => `#game-${step.game + 1}-line-${step.line}`;
const isFaulty = (step) => step.faults.length > 0;
let now = 0;

function element(name, className, ...children) {
  const made = Object.assign(document.createElement(name), { className });
  made.append(...children);
  return made;
}

function drawRow([label, shown]) {
  const value = element("dd", "");
  if (typeof shown === "string") value.textContent = shown;
  else value.innerHTML = shown.map((pile) => piles[pile]).join("");
  return element("div", "", element("dt", "", label), value);
}

// Each button's step, or -1 where it has none.
const targets = {
  back: () => now - 1,
  next: () => (now + 1 < steps.length ? now + 1 : -1),
  "last-fault": () => steps.findLastIndex((step, index) => index < now && isFaulty(step)),
  "next-fault": () => steps.findIndex((step, index) => index > now && isFaulty(step)),
};

function show(index) {
  if (index < 0) return;
  const step = steps[(now = index)];
  const all = games[step.game].steps;
  byId("game").selectedIndex = step.game;
  Object.assign(byId("turn"), { max: all.length - 1, value: step.turn, ariaValueText: `line ${step.line}` });
  byId("marks").replaceChildren(...all.map((one) => element("i", isFaulty(one) ? "fail" : "")));
  byId("step").className = isFaulty(step) ? "fail" : "";
  byId("said").replaceChildren(
    ...(step.leftOut ? [element("p", "quiet", `The page leaves out ${step.leftOut} of the game's lines before this one.`)] : []),
    element("h3", "", element("span", "number", `line ${step.line}`), " ", step.title),
    ...step.faults.map((fault) => element("p", "fault", element("b", "", "Fault. "), fault)),
    ...(step.note ? [element("p", "remark", element("b", "", "Note. "), step.note)] : []),
  );
  byId("position").replaceChildren(...step.rows.map(drawRow));
  byId("actions").replaceChildren(...step.actions.map((action) => element("li", "", action)));
  // A button that is really disabled would lose the keyboard's focus.
  for (const [id, target] of Object.entries(targets)) byId(id)?.setAttribute("aria-disabled", target() < 0);
}

function follow(hash) {
  const index = steps.findIndex((step) => anchor(step) === hash);
  show(index);
  if (index >= 0) {
    byId("replay").scrollIntoView();
    byId("next").focus({ preventScroll: true });
  }
}

for (const game of games) {
  const faults = game.steps.flatMap((step) => step.faults).length;
  byId("game").add(new Option(game.name + (faults ? `: ${faults} fault${faults > 1 ? "s" : ""}` : "")));
}
for (const [id, target] of Object.entries(targets)) byId(id)?.addEventListener("click", () => show(target()));
byId("game").addEventListener("change", ({ target }) => show(steps.findIndex((step) => step.game === target.selectedIndex)));
byId("turn").addEventListener("input", ({ target }) => show(now - steps[now].turn + target.valueAsNumber));
addEventListener("click", ({ target }) => target.hash && follow(target.hash));
addEventListener("hashchange", () => follow(location.hash));
addEventListener("keydown", (event) => {
  const id = { arrowleft: "back", arrowright: "next", p: "last-fault", n: "next-fault" }[event.key.toLowerCase()];
  if (!id || event.altKey || event.ctrlKey || event.metaKey || event.target === byId("game")) return;
  event.preventDefault();
  show(targets[id]());
});
show(steps.indexOf(steps.find(isFaulty) ?? steps.find((step) => step.note) ?? steps[0]));
follow(location.hash);
