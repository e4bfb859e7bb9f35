// The dialog in which one game is entered or corrected. Nothing above its keys changes height while it is open.

import { element } from "../dom.js";
import { limits, marks, nameOf, root, say } from "./common.js";
import { markOf, padFor, withKey, withMark } from "./keys.js";

const dialog = root.querySelector("dialog");
const [racks, status, echo] = dialog.querySelectorAll(".racks, #game-status, #echo");

/** A cell keeps its mark in English, so that one address serves both languages. */
const shown = (cell) => cell.replace(markOf(cell), marks[markOf(cell)] ?? "");
function stored(text) {
  const [mark, word] = Object.entries(marks).find(([, word]) => text.startsWith(word)) ?? ["", ""];
  return text.replace(word, mark);
}

export class GameEditor {
  /** The game's place on the sheet, while the dialog is open. */
  place;
  #cells;
  #names;
  #seat;
  #onChange;

  /** `onChange` gets the game's cells. `onClose` gets its place, and whether it is to be removed. */
  constructor(onChange, onClose) {
    this.#onChange = onChange;
    dialog.addEventListener("click", ({ target }) => this.#press(target.closest("button")?.dataset ?? {}));
    dialog.addEventListener("change", ({ target }) => target.name === "entry" && this.#usePad(target.value));
    dialog.addEventListener("keydown", (event) => event.stopPropagation()); // Material's n and p leave the page.
    dialog.addEventListener("close", () => {
      const { place } = this;
      this.place = undefined;
      onClose(place, dialog.returnValue === "remove" || !this.#cells.some(Boolean));
    });
  }

  open(sheet, place) {
    this.place = place;
    this.#cells = [...sheet.games[place]];
    this.#names = sheet.names.map((_, seat) => nameOf(sheet, seat));
    dialog.querySelector("#editing").textContent = say("game", { number: place + 1 });
    racks.replaceChildren(...this.#names.map((name, seat) => this.#rack(name, seat)));
    dialog.returnValue = echo.textContent = "";
    this.show();
    dialog.showModal();
    this.#input(Math.max(0, this.#cells.indexOf(""))).focus();
  }

  /** Show what Python made of the game. Until every player has an entry, that is only a hint. */
  show(game) {
    racks.querySelectorAll("b").forEach((score, seat) => (score.textContent = game?.scores[seat] ?? ""));
    const markup = game && this.#cells.every(Boolean) ? game.status : say("how");
    if (status.dataset.markup !== markup) status.innerHTML = status.dataset.markup = markup;
  }

  #input = (seat) => racks.querySelectorAll("input")[seat];

  #rack(name, seat) {
    const input = element("input", {
      type: "text",
      value: shown(this.#cells[seat]),
      ariaLabel: name,
      inputMode: "none", // A phone's own keyboard would cover the keys.
      maxLength: limits.cell,
      autocomplete: "off",
      spellcheck: false,
      onfocus: () => this.#select(seat),
      oninput: () => this.#set(seat, stored(input.value)),
      onkeydown: (event) => {
        if (event.key !== "Enter" || event.isComposing) return;
        event.preventDefault();
        seat + 1 < this.#cells.length ? this.#input(seat + 1).focus() : dialog.close();
      },
    });
    return element("label", {}, element("span", {}, name), input, element("b"));
  }

  #select(seat) {
    this.#seat = seat;
    [...racks.children].forEach((rack, at) => rack.classList.toggle("selected", at === seat));
    dialog.querySelector(".keys").ariaLabel = say("keys-for", { player: this.#names[seat] });
    this.#usePad(padFor(this.#cells[seat]) ?? this.#pad);
    this.#showMark();
  }

  #showMark() {
    const mark = markOf(this.#cells[this.#seat]);
    for (const key of dialog.querySelectorAll("[data-mark]")) key.ariaPressed = key.dataset.mark === mark;
  }

  get #pad() {
    return dialog.querySelector("[name=entry]:checked").value;
  }

  #usePad(name) {
    dialog.querySelector(`[name=entry][value=${name}]`).checked = true;
    for (const pad of dialog.querySelectorAll("[data-pad]")) pad.hidden = pad.dataset.pad !== name;
  }

  #press({ action, key, mark }) {
    const cell = this.#cells[this.#seat];
    if (action === "finish" || action === "remove-game") return dialog.close(action === "finish" ? "" : "remove");
    if (action === "next-player") this.#select((this.#seat + 1) % this.#cells.length);
    else if (key) this.#enter(this.#seat, withKey(cell, key, this.#pad));
    else if (mark) {
      const other = this.#cells.findIndex((one, seat) => seat !== this.#seat && one === "out");
      if (mark === "out" && other >= 0) this.#enter(other, "");
      this.#enter(this.#seat, withMark(cell, mark));
    } else return;
    echo.textContent = `${this.#names[this.#seat]}: ${shown(this.#cells[this.#seat]) || say("nothing")}`;
  }

  #enter(seat, cell) {
    if (cell.length > limits.cell) return;
    const input = this.#input(seat);
    input.value = shown(cell);
    input.scrollLeft = input.scrollWidth;
    this.#set(seat, cell);
  }

  #set(seat, cell) {
    this.#cells[seat] = cell.trim().slice(0, limits.cell);
    this.#showMark();
    this.#onChange([...this.#cells]);
  }
}
