// The page's side of the worker: one question at a time, and a limit on how long one may take.

const PATIENCE_MS = 20_000;

export class TooSlow extends Error {}

export class Referee {
  #worker;
  #page;

  /** `page` says whose Python answers: "playground" or "sheet". */
  constructor(page = "playground") {
    this.#page = page;
  }

  get ready() {
    return this.#worker !== undefined;
  }

  /** The answer to a form. In any HTML that it holds, Python has escaped all that was typed. */
  async ask(form) {
    try {
      if (!this.ready) {
        this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
        await this.#send({ page: this.#page, language: document.documentElement.lang });
      }
      return await this.#send({ form }, PATIENCE_MS);
    } catch (error) {
      this.#worker?.terminate();
      this.#worker = undefined;
      throw error;
    }
  }

  #send(message, patience) {
    let timer;
    return new Promise((resolve, reject) => {
      if (patience) timer = setTimeout(() => reject(new TooSlow()), patience);
      this.#worker.onmessage = ({ data }) => (data.error ? reject(new Error(data.error)) : resolve(data.html));
      this.#worker.onerror = (event) => reject(new Error(event.message));
      this.#worker.postMessage(message);
    }).finally(() => clearTimeout(timer));
  }
}
