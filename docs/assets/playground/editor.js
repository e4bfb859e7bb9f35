// Editing by touch, mouse and keyboard. At most one of two things is going on: a tile is held, or the keys are open.

import { filled } from "../dom.js";
import { allowDragging } from "./drag.js";
import { Position, holdsSets } from "./position.js";
import { Trays, samePlace } from "./trays.js";
import { END } from "./words.js";

/** A tap on a tile means the place in front of it, unless it is past this share of the tile's width. */
const FRONT = 0.7;

export class Editor {
  #form;
  #phrases;
  #position;
  #trays;
  #held;
  #caret;

  /** The form gets a `change` event for each change. */
  constructor(form, phrases) {
    // Every tile is a copy of its key, which the site's one tile renderer drew.
    const keys = [...form.querySelectorAll("[data-tile]")];
    const faces = new Map(keys.map((key) => [key.dataset.tile, key.querySelector(".rk-set")]));
    this.#form = form;
    this.#phrases = phrases;
    this.#position = new Position([...form.querySelectorAll("textarea")], faces);
    this.#trays = new Trays(form, this.#position, faces, phrases);

    allowDragging(form, this.#trays, (from, to) => (to ? this.#move(from, to) : this.rest()));
    form.addEventListener("click", (event) => this.#click(event));
    form.addEventListener("keydown", (event) => this.#key(event));
    for (const input of form.querySelectorAll("textarea")) {
      // A held tile stays held, since Tab passes through the field on its way to the next tray.
      input.addEventListener("focus", () => this.#caret && this.rest());
      input.addEventListener("input", () => {
        this.#position.typed(input.name);
        this.rest();
      });
    }
  }

  /** Begin from what the fields hold. */
  load() {
    this.#position.forget();
    this.ring();
    this.rest();
  }

  /** Draw the typed text that the reference engine has now read. */
  read(readings) {
    const drawn = () => JSON.stringify(Object.keys(readings).map((field) => this.#position.words(field)));
    const before = drawn();
    Object.assign(this.#position.readings, readings);
    if (drawn() !== before) this.rest();
  }

  /** Ring the tiles that a refusal is about. Without one, take the rings away. */
  ring(refusal) {
    this.#trays.ring(refusal);
  }

  /** Put down the held tile, and close the keys. */
  rest() {
    this.#show({});
  }

  #part(selector) {
    return this.#form.querySelector(selector);
  }

  #show({ held, caret, focus }) {
    if (caret && !this.#position.words(caret.field)) caret = undefined; // It is too long to draw.
    [this.#held, this.#caret] = [held, caret];
    this.#trays.draw({ held, caret });
    this.#part(".keyboard").hidden = !caret;
    this.#part(".holding").hidden = !held;
    const { field, at } = held ?? caret ?? {};
    const usable = {
      undo: this.#position.canUndo,
      "new-set": holdsSets(field),
      split: holdsSets(field) && at > 0 && this.#position.words(field)[at - 1] !== END,
      "add-in-front": field !== "taken",
      remove: field !== "taken",
    };
    // A button that is `disabled` would lose the focus.
    for (const [action, can] of Object.entries(usable)) this.#part(`[data-action="${action}"]`).ariaDisabled = !can;
    if (focus) this.#trays.focus(focus);
    if (caret) this.#trays.button(caret)?.scrollIntoView({ block: "nearest" });
  }

  #changed(state = {}) {
    this.#show(state);
    this.#form.dispatchEvent(new Event("change"));
  }

  #say(phrase, place) {
    this.#part(".said").textContent = filled(this.#phrases[phrase], { tile: place && this.#trays.name(place) });
  }

  #click({ target, clientX, detail }) {
    const spot = this.#trays.under(target, detail ? clientX : 0, FRONT);
    if (spot) return this.#tap(spot);
    const button = target.closest("button:not([aria-disabled=true])");
    const { tile, colour, action } = button?.dataset ?? {};
    if (tile) this.#type(this.#caret, 0, tile);
    else if (colour) this.#showColour(colour);
    else if (action) this.#act(action, button);
  }

  #tap({ place, isTile, gap }) {
    const held = this.#held;
    if (samePlace(place, held)) return this.#show({ focus: place });
    // A tap on another of the rack's tiles is a change of mind.
    if (this.#trays.mayGo(held, gap.field) && !(isTile && gap.field === "rack")) return this.#move(held, gap);
    if (!isTile || this.#caret?.field === place.field) return this.#openKeys(gap);
    this.#show({ held: place, focus: place });
    this.#say("holding", place);
    this.#part(".holding p").textContent = this.#part(".said").textContent;
  }

  #move(from, to) {
    this.#say(to.field === "rack" ? "moved-to-rack" : "moved", from);
    this.#changed({ focus: this.#position.move(from, to) });
  }

  #openKeys(caret) {
    this.#show({ caret });
    this.#part(".colours [aria-pressed=true]").focus({ preventScroll: true });
  }

  #showColour(colour) {
    for (const one of this.#form.querySelectorAll(".colours button")) one.ariaPressed = one.dataset.colour === colour;
    for (const keys of this.#form.querySelectorAll(".keys")) keys.hidden = keys.dataset.of !== colour;
  }

  #type(place, count, ...words) {
    this.#changed({ caret: this.#position.splice(place, count, ...words) });
  }

  #act(action, button) {
    const [held, caret, position] = [this.#held, this.#caret, this.#position];
    switch (action) {
      case "new-set":
        return this.#type(caret, 0, END);
      case "delete":
        return caret.at > 0 && this.#type({ ...caret, at: caret.at - 1 }, 1);
      case "add-in-front":
        return this.#openKeys(held);
      case "split":
        return this.#changed({ focus: position.splice(held, 0, END) });
      case "remove":
        return this.#remove(held);
      case "clear":
        return this.#changed({ caret: position.clear(button.dataset.field) });
      case "undo":
        return this.#changed(position.undo());
      case "start-over":
        return this.#changed(position.startOver());
      default:
        return this.#show({ focus: held ?? caret });
    }
  }

  #remove(place) {
    this.#say("removed", place);
    this.#changed({ focus: this.#position.splice(place, 1) });
  }

  #key({ key, target }) {
    if (key === "Escape") this.#act("done");
    const isRemovable = target.matches(".tile:not(.taken)");
    if (isRemovable && (key === "Delete" || key === "Backspace")) this.#remove(target.place);
  }
}
