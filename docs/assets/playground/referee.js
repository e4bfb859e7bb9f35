// The page's side of the worker: loading Python, then one question at a time, with a limit on how long one may take.

const PATIENCE_MS = 20_000;

export class TooSlow extends Error {}

export class Referee {
  /** Whether Python has loaded. */
  ready = false;
  #state;
  #worker;
  #page;
  #onWait;
  #onLoad;
  #silence;

  /**
   * `page` says whose Python answers: "playground" or "sheet". While that loads, `onWait` gets "loading",
   * "load-stalled" or "load-failed", and with the last two a function that tries again.
   */
  constructor(page, onWait) {
    [this.#page, this.#onWait] = [page, onWait];
    addEventListener("online", () => this.isStuck && this.retry());
  }

  get isStuck() {
    return this.#state === "load-stalled" || this.#state === "load-failed";
  }

  /**
   * The answer to a form. In any HTML that it holds, Python has escaped all that was typed.
   * A question waits until Python has loaded, however many tries that takes.
   */
  async ask(form) {
    if (!this.ready) {
      await new Promise((resolve) => {
        this.#onLoad = resolve;
        this.retry();
      });
    }
    try {
      return await this.#send(form);
    } catch (error) {
      this.#worker.terminate();
      this.ready = false;
      throw error;
    }
  }

  /** Load Python from the start. */
  retry = () => {
    this.#worker?.terminate();
    this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    this.#worker.onerror = (event) => this.#fail(event.message);
    this.#worker.onmessage = ({ data }) => {
      if (data.error) this.#fail(data.error);
      else if (data.progress) this.#wait();
      else this.#finishLoading();
    };
    this.#worker.postMessage({ page: this.#page, language: document.documentElement.lang });
    this.#wait();
  };

  /** Silence may be a dead connection or only a slow phone, so the loading goes on. */
  #wait() {
    this.#enter("loading");
    this.#silence = setTimeout(() => this.#enter("load-stalled"), PATIENCE_MS);
  }

  #fail(error) {
    console.warn(error);
    this.#worker.terminate();
    this.#enter("load-failed");
  }

  #finishLoading() {
    this.#enter(undefined);
    this.ready = true;
    this.#onLoad();
  }

  #enter(state) {
    const isNew = state !== this.#state;
    clearTimeout(this.#silence);
    this.#state = state;
    if (state && isNew) this.#onWait(state, this.isStuck ? this.retry : undefined);
  }

  #send(form) {
    let timer;
    return new Promise((resolve, reject) => {
      const wait = () => {
        clearTimeout(timer);
        timer = setTimeout(() => reject(new TooSlow()), PATIENCE_MS);
      };
      this.#worker.onmessage = ({ data }) => {
        if (data.error) reject(new Error(data.error));
        else if (data.progress) wait();
        else resolve(data.html);
      };
      this.#worker.onerror = (event) => reject(new Error(event.message));
      this.#worker.postMessage({ form });
      wait();
    }).finally(() => clearTimeout(timer));
  }
}
