// The tiles of the form. The text of its fields is the only state, and every change by touch rewrites that text.

import { END, MARK, textOf, tidy, without } from "./words.js";

/** "taken" is no field, but the table's tiles that the turn has put on the rack. */
const GOES_TO = { tiles: ["tiles"], table: ["table"], rack: ["after"], taken: ["after"], after: ["after", "rack"] };
const MOST_TILES = 160;

export const holdsSets = (field) => field === "table" || field === "after";

export class Position {
  /** For each field, the latest text that the reference engine has read, and the same in our notation. */
  readings = {};
  #inputs;
  #faces;
  #past = [];
  #now;
  #typedIn;

  constructor(inputs, faces) {
    this.#inputs = Object.fromEntries(inputs.map((input) => [input.name, input]));
    this.#faces = faces;
  }

  /** A field's words, or nothing while its text has not been read or cannot be. Only our own notation is split here. */
  words(field) {
    if (field === "taken") return this.words("after")?.length ? without(this.words("table") ?? [], this.words("after")) : [];
    const text = this.#inputs[field].value;
    const [read, notation] = this.readings[field] ?? [];
    const words = (text === read ? notation : text).split(" ").filter(Boolean);
    const isOurs = words.every((word) => this.#faces.has(word) || (word === END && holdsSets(field)));
    return isOurs && words.length <= MOST_TILES ? tidy(words).words : undefined;
  }

  /** The tiles that the turn has added to the table. */
  get played() {
    return without(this.words("after") ?? [], this.words("table") ?? []);
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  goesTo(from, field) {
    return GOES_TO[from.field].includes(field);
  }

  /** Put words in place of `count` words, and return the place after them. */
  splice({ field, at }, count, ...added) {
    return this.#write(field, this.words(field).toSpliced(at, count, ...added, MARK));
  }

  /** Returns the tile's new place. The rack keeps the tiles that it began the turn with. */
  move(from, to) {
    const tile = this.words(from.field)[from.at];
    if (to.field === "rack") {
      if (!this.words("rack").length) this.#inputs.rack.value = this.played.join(" ");
      return this.splice(from, 1);
    }
    const words = this.words(to.field);
    if (from.field === to.field) words[from.at] = "";
    return this.#write(to.field, words.toSpliced(to.at, 0, MARK, tile));
  }

  clear(field) {
    if (field === "table") this.#inputs.after.value = "";
    return this.#write(field, []);
  }

  startOver() {
    this.#inputs.after.value = this.#inputs.table.value;
    this.#record();
  }

  /** Take in what was typed. All the typing in one field is undone at once. */
  typed(field) {
    this.#record(field);
  }

  undo() {
    this.#now = this.#past.pop() ?? this.#now;
    this.#typedIn = undefined;
    for (const [field, text] of Object.entries(this.#now)) this.#inputs[field].value = text;
  }

  /** Begin again from what the fields hold. */
  forget() {
    this.#past = [];
    this.#typedIn = undefined;
    this.#now = this.#texts();
  }

  #texts() {
    return Object.fromEntries(Object.entries(this.#inputs).map(([field, input]) => [field, input.value]));
  }

  #write(field, marked) {
    const { words, at } = tidy(marked);
    this.#inputs[field].value = textOf(words);
    this.#record();
    return { field, at };
  }

  #record(typedIn) {
    const { table, after } = this.#inputs;
    // Until the turn has changed something, the table after it is the table before it.
    if (table.value !== this.#now.table && this.#now.after === this.#now.table) after.value = table.value;
    if (JSON.stringify(this.#texts()) === JSON.stringify(this.#now)) return;
    if (!typedIn || typedIn !== this.#typedIn) this.#past.push(this.#now);
    this.#typedIn = typedIn;
    this.#now = this.#texts();
  }
}
