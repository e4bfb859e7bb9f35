// The form with the players, the title and the rules.

import { element } from "../dom.js";
import { hasPlayed } from "./changes.js";
import { actionButton, find, limits, nameOf, newButton, rulings, say } from "./common.js";

export const form = find("form");

function playerField(sheet, seat) {
  const [label, hasLeft] = [say("player", { number: seat + 1 }), sheet.left.includes(seat)];
  const input = element("input", { type: "text", name: "name", value: sheet.names[seat], disabled: hasLeft });
  input.ariaLabel = input.placeholder = label;
  const phrase = hasLeft ? "bring-back" : hasPlayed(sheet, seat) ? "let-leave" : "remove-player";
  const button = newButton(hasLeft ? "↺" : "✕");
  button.title = button.ariaLabel = say(phrase, { player: nameOf(sheet, seat) });
  button.disabled = !hasLeft && sheet.names.length - sheet.left.length <= limits.fewest;
  Object.assign(button.dataset, { action: hasLeft ? "bring-back" : "remove-player", seat });
  return element("div", {}, input, button);
}

export function drawSetup(sheet) {
  find(".names").replaceChildren(...sheet.names.map((_, seat) => playerField(sheet, seat)));
  actionButton("add-player").hidden = sheet.names.length - sheet.left.length >= limits.most;
  form.elements.title.value = sheet.title;
  form.elements.profile.value = sheet.profile;
  for (const [name, [preferred]] of Object.entries(rulings)) form.elements[name].value = sheet.readings[name] ?? preferred;
}

/** Name each player's button anew, and leave the field that is being typed in alone. */
export function drawPlayerButtons(sheet) {
  form.querySelectorAll(".names button").forEach((button, seat) => button.replaceWith(playerField(sheet, seat).lastChild));
}

/** The sheet with what the form holds. */
export function readSetup(sheet) {
  const { title, profile } = form.elements;
  const names = [...form.querySelectorAll(".names input")].map(({ value }) => value);
  const readings = Object.keys(rulings).map((name) => [name, form.elements[name].value]);
  const others = readings.filter(([name, reading]) => reading !== rulings[name][0]);
  return { ...sheet, title: title.value, names, profile: profile.value, readings: Object.fromEntries(others) };
}

/** Cut a field's text to the limit. True if that was needed. */
export function cutToLimit(field) {
  const letters = [...field.value];
  if (letters.length > limits.cell) field.value = letters.slice(0, limits.cell).join("");
  return letters.length > limits.cell;
}
