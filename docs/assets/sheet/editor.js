// The dialog in which one game is entered or corrected. Nothing above its keys changes height while it is open.
// It works on a draft, {link, place, cells}: the sheet that it was opened on, the game's place there, and its cells.

import { element } from "../dom.js";
import { readSheet } from "./address.js";
import { seated } from "./changes.js";
import { ABSENT, find, limits, nameOf, say } from "./common.js";
import { markOf, shown, unshown, withKey, withMark } from "./keys.js";
import { setSetting, setting } from "./shelf.js";

const dialog = find("dialog");
const [racks, status, echo] = dialog.querySelectorAll(".racks, #game-status, #echo");

export class GameEditor {
  /** Only while the dialog is open. Each change makes a new one. */
  draft;
  #isNew;
  #names;
  #seat;
  #onChange;
  #onClose;

  /** Both get the draft. `onClose` gets null if nothing is to change, and no cells if the game is to be removed. */
  constructor(onChange, onClose) {
    [this.#onChange, this.#onClose] = [onChange, onClose];
    dialog.addEventListener("click", ({ target }) => this.#press(target.closest("button")?.dataset ?? {}));
    dialog.addEventListener("change", ({ target }) => target.name === "entry" && this.#usePad(target.value));
    dialog.addEventListener("keydown", (event) => event.stopPropagation()); // Material's n and p leave the page.
    dialog.addEventListener("close", () => this.draft && !dialog.open && this.#close(null)); // Escape, or Android's Back.
    if (setting("keypad") === "total") this.#usePad("total");
  }

  open(draft) {
    const sheet = seated(readSheet(draft.link.text));
    this.draft = draft;
    this.#isNew = draft.place === sheet.games.length;
    this.#names = sheet.names.map((_, seat) => nameOf(sheet, seat));
    dialog.querySelector("#editing").textContent = say("game", { number: draft.place + 1 });
    dialog.querySelector("[data-action=remove-game]").hidden = this.#isNew;
    racks.replaceChildren(...this.#names.map((name, seat) => this.#rack(name, seat)));
    echo.textContent = "";
    this.show();
    dialog.showModal();
    this.#input(Math.max(0, this.#cells.indexOf(""))).focus();
    this.#onChange(draft);
  }

  hide() {
    this.draft = undefined;
    dialog.close();
  }

  async closed() {
    if (dialog.open) await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  }

  #close(outcome) {
    this.hide();
    this.#onClose(outcome);
  }

  #finish() {
    if (this.#cells.some((cell) => cell && cell !== ABSENT)) this.#close(this.draft);
    else this.#close(this.#isNew ? null : { ...this.draft, cells: null });
  }

  get #cells() {
    return this.draft.cells;
  }

  /** The next seat that plays this game, or -1 after the last. */
  #seatAfter = (seat) => this.#cells.findIndex((cell, at) => at > seat && cell !== ABSENT);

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
      oninput: () => this.#set(seat, unshown(input.value)),
      onkeydown: (event) => {
        if (event.key !== "Enter" || event.isComposing) return;
        event.preventDefault();
        this.#seatAfter(seat) < 0 ? this.#finish() : this.#input(this.#seatAfter(seat)).focus();
      },
    });
    return element("label", {}, element("span", {}, name), input, element("b"));
  }

  #select(seat) {
    this.#seat = seat;
    [...racks.children].forEach((rack, at) => rack.classList.toggle("selected", at === seat));
    dialog.querySelector(".keys").ariaLabel = say("keys-for", { player: this.#names[seat] });
    this.#showMark();
  }

  #showMark() {
    const mark = markOf(this.#cells[this.#seat]);
    for (const key of dialog.querySelectorAll("[data-mark]")) key.ariaPressed = key.dataset.mark === mark;
  }

  get #pad() {
    return dialog.querySelector("[name=entry]:checked").value;
  }

  /** Only the user changes the pad: the same taps give 1 and 2 on one, and 12 on the other. */
  #usePad(name) {
    setSetting("keypad", name);
    dialog.querySelector(`[name=entry][value=${name}]`).checked = true;
    for (const pad of dialog.querySelectorAll("[data-pad]")) pad.hidden = pad.dataset.pad !== name;
  }

  #press({ action, key, mark }) {
    const cell = this.#cells[this.#seat];
    if (action === "finish") return this.#finish();
    if (action === "cancel") return this.#close(null);
    if (action === "remove-game") return this.#close({ ...this.draft, cells: null });
    if (action === "next-player") this.#select([this.#seat, -1].map(this.#seatAfter).find((seat) => seat >= 0) ?? 0);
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
    const cells = this.#cells.map((old, at) => (at === seat ? cell.trim().slice(0, limits.cell) : old));
    this.draft = { ...this.draft, cells };
    this.#showMark();
    this.#onChange(this.draft);
  }
}
