// Editing by touch. A field's text is the only state: its tray draws that text, and the keyboard changes it.

const BREAK = "|";
const MOST_DRAWN = 160;

const wordsOf = (input) => input.value.match(/\||[^\s,|]+/g) ?? [];
const element = (name, className) => Object.assign(document.createElement(name), { className });

export class Editor {
  /** The field that the keyboard writes in, and how many of its words stand before the caret. */
  #field;
  #caret = 0;

  constructor(form) {
    this.fields = [...form.querySelectorAll(".field")];
    this.keyboard = form.querySelector(".keyboard");
    // Every tile is a copy of its key, which the site's one tile renderer drew.
    const keys = [...this.keyboard.querySelectorAll("button:has(b)")];
    this.tiles = new Map(keys.map((key) => [key.dataset.key, key.querySelector("b")]));

    this.keyboard.addEventListener("click", ({ target }) => this.#press(target.closest("button")?.dataset.key));
    for (const field of this.fields) {
      const [tray, input] = field.querySelectorAll(".tray, input");
      tray.addEventListener("click", ({ target }) => {
        this.edit(field, Number(target.dataset.caret ?? wordsOf(input).length));
      });
      input.addEventListener("input", ({ isTrusted }) => {
        if (isTrusted && field === this.#field) this.#caret = wordsOf(input).length;
        this.draw();
      });
      field.querySelector(".heading").addEventListener("click", ({ target: { dataset } }) => {
        if (!dataset.action) return;
        const words = dataset.action === "copy-table" ? wordsOf(form.elements.table) : [];
        this.edit(field, words.length);
        this.#write(words);
      });
    }
  }

  /** Open the keyboard under a field, or without one close it. */
  edit(field, caret = 0) {
    this.#field = field;
    this.#caret = caret;
    this.keyboard.hidden = !field;
    if (field && !field.contains(this.keyboard)) field.append(this.keyboard);
    this.keyboard.querySelector(`[data-key="${BREAK}"]`).disabled = !this.#input?.name.match(/table|after/);
    this.draw();
  }

  draw() {
    for (const field of this.fields) {
      const [tray, input] = field.querySelectorAll(".tray, input");
      field.classList.toggle("editing", field === this.#field);
      tray.replaceChildren(this.#drawn(wordsOf(input), field === this.#field ? this.#caret : -1));
    }
  }

  get #input() {
    return this.#field?.querySelector("input");
  }

  #press(key) {
    if (!key) return;
    if (key === "done") return this.edit();
    const words = wordsOf(this.#input);
    if (key !== "delete") words.splice(this.#caret++, 0, key);
    else if (this.#caret) words.splice(--this.#caret, 1);
    this.#write(words);
  }

  #write(words) {
    this.#input.value = words.join(" ");
    this.#input.dispatchEvent(new Event("input", { bubbles: true }));
  }

  #drawn(words, caret) {
    const sets = element("span", "rk-tiles");
    const startSet = () => sets.appendChild(element("span", "rk-set"));
    let set = startSet();
    if (caret === 0) set.append(element("i", "caret"));
    words.slice(0, MOST_DRAWN).forEach((word, index) => {
      if (word === BREAK) set = startSet();
      else set.appendChild(this.#tile(word)).dataset.caret = index + 1;
      if (caret === index + 1) set.append(element("i", "caret"));
    });
    return sets;
  }

  #tile(word) {
    const name = word.toUpperCase().replace(/^Y/, "O").replace(/(?<=.)[AB]$/, "");
    return this.tiles.get(name)?.cloneNode(true) ?? Object.assign(element("b", "rk-unknown"), { textContent: "?" });
  }
}
