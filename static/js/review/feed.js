// Keeps the queue supplied: more rows as the editor advances, and a new order when a ranking is ready.

import { isPending } from "./queue.js";
import { isTicked } from "./selection.js";
import { get, post } from "./server.js";

// Editors read ahead of the cursor and type in bursts. So a new order leaves the next rows alone,
// and waits for a pause.
const READ_AHEAD = 2;
const PAUSE_MS = 400;
const LOW_WATER = 60;
const BUSY_POLL_MS = 500;
const IDLE_POLL_MS = 4000;

export class Feed extends EventTarget {
  /** The server's last word: {version, reranking, summary, outlook}. */
  status = null;
  #version;
  #more = true;
  #movedAt = 0;
  // A status that was asked for before the latest save says nothing of it.
  #saves = 0;
  #savesInStatus = 0;
  #running = false;
  #again = false;
  #timer;
  #list;
  #queue;
  #outbox;
  #urls;

  constructor({ list, queue, outbox, urls, version }) {
    super();
    this.#list = list;
    this.#queue = queue;
    this.#outbox = outbox;
    this.#urls = urls;
    this.#version = version;
    queue.addEventListener("move", () => {
      this.#movedAt = performance.now();
      if (this.#low) this.check();
    });
    list.addEventListener("scroll", () => this.#low && this.check());
    outbox.addEventListener("change", () => {
      this.#saves += 1;
      if (!outbox.waiting.length) this.check();
    });
    document.addEventListener("visibilitychange", () => this.check());
  }

  /** Whether the rows below the cursor are in the order of the latest ranking. */
  get settled() {
    const fresh = this.#savesInStatus === this.#saves;
    return fresh && this.status?.version === this.#version && !this.status.reranking;
  }

  get exhausted() {
    return !this.#more;
  }

  get #low() {
    const { scrollHeight, scrollTop, clientHeight } = this.#list;
    // While a bulk step is on its way, more rows might only be more of that step's.
    const sending = this.#outbox.waiting.some((save) => save.step.bulk);
    const ahead = sending ? this.#queue.ahead : this.#queue.ahead.filter(isPending);
    return this.#more && (ahead.length < LOW_WATER || scrollHeight - scrollTop < 1.5 * clientHeight);
  }

  async check() {
    this.#again = this.#running;
    if (this.#running || document.hidden) return;
    this.#running = true;
    clearTimeout(this.#timer);
    let delay = IDLE_POLL_MS;
    try {
      await this.#update();
      if (!this.settled) delay = BUSY_POLL_MS;
      if (this.#again) delay = 0;
    } catch {
      // Nothing is lost by a missed poll, and the outbox reports a broken connection.
    }
    this.#running = false;
    this.#timer = setTimeout(() => this.check(), delay);
  }

  async #update() {
    if (this.#low) await this.#extend();
    const saves = this.#saves;
    this.status = await get(this.#urls.status);
    this.#savesInStatus = saves;
    if (this.status.version !== this.#version && this.#paused) await this.#reorder();
    this.dispatchEvent(new Event("status"));
  }

  get #paused() {
    if (document.querySelector("dialog[open]")) return false;
    return !this.#outbox.waiting.length && performance.now() - this.#movedAt > PAUSE_MS;
  }

  async #extend() {
    const page = await this.#fetch(this.#queue.rows);
    this.#more = page.more;
    this.#queue.fill(this.#queue.rows, page.html);
  }

  async #reorder() {
    const movedAt = this.#movedAt;
    const page = await this.#fetch(this.#fixedRows(), this.#queue.ahead.length - READ_AHEAD);
    if (movedAt !== this.#movedAt || !this.#paused) return;
    this.#more = page.more;
    this.#version = page.version;
    this.#queue.fill(this.#fixedRows(), page.html);
    this.dispatchEvent(new Event("reorder"));
  }

  #fixedRows() {
    const loose = new Set(this.#queue.ahead.slice(READ_AHEAD).filter((row) => isPending(row) && !isTicked(row)));
    return this.#queue.rows.filter((row) => !loose.has(row));
  }

  // A POST, because the list of rows already shown outgrows an address.
  #fetch(shown, atLeast = 0) {
    const skip = JSON.stringify(shown.map((row) => row.dataset.id));
    return post(this.#urls.rows, { skip, at_least: Math.max(atLeast, 0) });
  }
}
