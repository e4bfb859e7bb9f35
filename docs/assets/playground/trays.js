// Draws the position as buttons: one for each tile, one for the end of each set, and one for a new set.

import { element, filled } from "../dom.js";
import { holdsSets } from "./position.js";
import { END, unmatched } from "./words.js";

export const samePlace = (one, other) => one?.field === other?.field && one?.at === other?.at;

export class Trays {
  #trays;
  #position;
  #faces;
  #phrases;
  #refusal;

  constructor(form, position, faces, phrases) {
    this.#trays = [...form.querySelectorAll(".tray")];
    this.#position = position;
    this.#faces = faces;
    this.#phrases = phrases;
    for (const tray of this.#trays) tray.addEventListener("keydown", (event) => this.#step(tray, event));
  }

  /** `held` is the place of the tile that has been picked up, and `caret` the place where the keys add. */
  draw({ held, caret }) {
    for (const tray of this.#trays) {
      const { field } = tray.dataset;
      const words = this.#position.words(field);
      tray.inert = !words;
      if (!words) continue;
      tray.replaceChildren(...this.#sets(field, words, held, caret));
      tray.classList.toggle("editing", caret?.field === field);
      tray.querySelector("button").tabIndex = 0;
    }
    this.aim(held);
    this.ring(this.#refusal);
  }

  /** The tiles stay the same elements, since a finger may be on one. */
  ring(refusal) {
    this.#refusal = refusal;
    const sets = this.#trays.find((tray) => tray.dataset.field === "after").querySelectorAll(".set");
    sets.forEach((set, place) => {
      const wrong = refusal?.sets.includes(place) ? refusal.tiles : [];
      for (const tile of set.querySelectorAll(".tile")) tile.classList.toggle("at-fault", wrong.includes(tile.word));
    });
  }

  /** Show where a tile may go. */
  aim(from) {
    for (const tray of this.#trays) tray.classList.toggle("target", this.mayGo(from, tray.dataset.field));
  }

  /** A rack's tile that the turn has played is on the table already. */
  mayGo(from, field) {
    return Boolean(from) && this.#position.goesTo(from, field) && !this.#isSpent(from);
  }

  button(place) {
    return this.#buttons().find((button) => samePlace(button.place, place));
  }

  /**
   * The place that a pointer on this element means, and whether a tile lies there. `gap` is where another would go:
   * in front of that tile, or behind it if the pointer is past this share of its width.
   */
  under(target, x, share) {
    const tray = target?.closest(".tray");
    if (!tray) return undefined;
    const button = target.closest("button") ?? [...(target.closest(".set") ?? tray).querySelectorAll(".slot")].at(-1);
    const { left, width } = button.getBoundingClientRect();
    const [{ place }, isTile] = [button, button.matches(".tile")];
    const gap = { field: tray.dataset.field, at: place.at + (isTile && x > left + width * share) };
    return { place, isTile, gap };
  }

  /** What a screen reader calls the tile at a place. */
  name({ field, at }) {
    return this.#faces.get(this.#position.words(field)[at]).ariaLabel;
  }

  #buttons() {
    return this.#trays.flatMap((tray) => [...tray.querySelectorAll("button")]);
  }

  get #inTurn() {
    return !this.#trays.find((tray) => tray.dataset.field === "after").closest("[hidden]");
  }

  #isSpent({ field, at }) {
    if (field !== "rack" || !this.#inTurn) return false;
    return !unmatched(this.#position.words("rack"), this.#position.played).includes(at);
  }

  #sets(field, words, held, caret) {
    const sets = [[]];
    const played = field === "after" ? unmatched(words, this.#position.words("table") ?? []) : [];
    const puts = this.mayGo(held, field);
    words.forEach((word, at) => {
      const place = { field, at };
      const set = sets.length;
      if (word === END) {
        const phrase = (field === "rack" ? ["add-to-rack", "put-on-rack"] : ["add-at-end", "put-at-end"])[Number(puts)];
        sets.at(-1).push(this.#slot(place, filled(this.#phrases[phrase], { set })));
        sets.push([]);
      } else {
        const isGap = (puts && field !== "rack" && !samePlace(place, held)) || caret?.field === field;
        sets.at(-1).push(this.#tile(place, { isPlayed: played.includes(at), isGap, set }));
      }
    });
    sets.pop();
    if (field === "rack" && this.#inTurn && this.#position.words("taken").length) {
      sets.push(this.#position.words("taken").map((_, at) => this.#tile({ field: "taken", at }, {})));
    }
    const drawn = sets.map((buttons) => element("div", { className: "set" }, ...buttons));
    if (holdsSets(field) || !words.length) {
      const text = this.#phrases[field === "rack" && puts ? "put-on-rack" : words.length ? "new-set" : "tap-to-add"];
      drawn.push(this.#slot({ field, at: words.length }, text, text));
    }
    for (const button of drawn.flatMap((part) => [part, ...part.children])) {
      button.classList.toggle("caret", Boolean(caret) && samePlace(button.place, caret));
      if (held && samePlace(button.place, held)) button.ariaPressed = true;
    }
    return drawn;
  }

  #tile(place, { isPlayed, isGap, set }) {
    const word = this.#position.words(place.field)[place.at];
    const face = this.#faces.get(word).firstChild.cloneNode(true);
    face.classList.toggle("rk-played", Boolean(isPlayed));
    const kind = place.field === "taken" ? "taken" : this.#isSpent(place) ? "spent" : "";
    const phrase = isGap ? "in-front-of" : kind ? `tile-${kind}` : holdsSets(place.field) && "tile-in-set";
    const ariaLabel = filled(this.#phrases[phrase] ?? "{tile}", { tile: this.name(place), set });
    const className = `tile rk-set ${kind}`;
    return element("button", { type: "button", className, tabIndex: -1, ariaLabel, place, word }, face);
  }

  #slot(place, ariaLabel, text = "+") {
    return element("button", { type: "button", className: "slot", tabIndex: -1, ariaLabel, place }, text);
  }

  /** A tray is one stop for Tab, and the arrow keys move within it. */
  #step(tray, event) {
    const buttons = [...tray.querySelectorAll("button")];
    const at = buttons.indexOf(event.target);
    const next = buttons[{ ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: buttons.length - 1 }[event.key]];
    if (!next) return;
    event.preventDefault();
    this.focus(next.place);
  }

  focus(place) {
    const tray = this.#trays.find(({ dataset }) => dataset.field === place.field.replace("taken", "rack"));
    const wanted = this.button(place) ?? tray.querySelector("button");
    for (const button of tray.querySelectorAll("button")) button.tabIndex = button === wanted ? 0 : -1;
    wanted?.focus({ preventScroll: true });
    wanted?.scrollIntoView({ block: "nearest" });
  }
}
