// Sends saves one at a time, in the order they were made. A save that does not get through holds back
// those behind it and is tried again; one that the server refuses is handed back, and the rest go on.
// The tab's storage holds them meanwhile, so that a reload loses none.

import { DISK_FULL, Refusal } from "./server.js";

const RETRY_MS = 5000;
const SIGNED_OUT = 401;

export class Outbox extends EventTarget {
  /** Saves not yet answered. */
  waiting;
  /** The error that holds the outbox up, if any. */
  stalled = null;
  #sending = false;
  #timer;
  #name;
  #courier;

  constructor(name) {
    super();
    this.#name = name;
    this.waiting = JSON.parse(sessionStorage.getItem(name)) ?? [];
  }

  /** Begin sending, through {send(save), refused(save, error)}. */
  start(courier) {
    this.#courier = courier;
    this.flush();
  }

  add(save) {
    this.waiting.push(save);
    this.#changed();
    if (!this.stalled) this.flush();
  }

  async flush() {
    if (this.#sending) return;
    this.#sending = true;
    clearTimeout(this.#timer);
    while (this.waiting.length && (await this.#send(this.waiting[0]))) {
      this.waiting.shift();
      this.stalled = null;
      this.#changed();
    }
    this.#sending = false;
  }

  async #send(save) {
    try {
      await this.#courier.send(save);
    } catch (error) {
      if (!(error instanceof Refusal) || [SIGNED_OUT, DISK_FULL].includes(error.status)) {
        this.stalled = error;
        this.#timer = setTimeout(() => this.flush(), RETRY_MS);
        this.#changed();
        return false;
      }
      this.#courier.refused(save, error);
    }
    return true;
  }

  #changed() {
    try {
      sessionStorage.setItem(this.#name, JSON.stringify(this.waiting));
    } catch {
      // Too large to keep. An older list must not be sent again, and leaving the page still asks first.
      sessionStorage.removeItem(this.#name);
    }
    this.dispatchEvent(new Event("change"));
  }
}

/** Hold a click on a link until the outbox is empty, and have the browser ask before any other way out. */
export function guardLeaving(outbox) {
  let destination = null;
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href]:not([target])");
    if (!link || event.defaultPrevented || !outbox.waiting.length || outbox.stalled || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    destination = link.href;
  });
  outbox.addEventListener("change", () => {
    if (outbox.stalled) destination = null;
    if (destination && !outbox.waiting.length) location.assign(destination);
  });
  addEventListener("beforeunload", (event) => {
    if (outbox.waiting.length) event.preventDefault();
  });
}
