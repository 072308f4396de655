// The rows that the next verdict acts on: some that are ticked, or the whole filter.

import { isPending } from "./queue.js";

export class Selection extends EventTarget {
  whole = false;
  #queue;

  constructor({ list, queue, enabled }) {
    super();
    this.#queue = queue;
    if (!enabled) return;
    // Before the queue's own listener moves the cursor, which is where a range starts.
    list.addEventListener("click", (event) => this.#clicked(event), { capture: true });
    queue.addEventListener("fill", () => this.whole && this.all());
  }

  get rows() {
    return this.#queue.rows.filter(isTicked);
  }

  toggle(row) {
    if (row) this.#tick([row], !isTicked(row));
  }

  /** Tick the current row and the one that `move` leads to. */
  extend(move) {
    const from = this.#queue.current;
    move();
    if (from) this.#tick([from, this.#queue.current], true);
  }

  all() {
    const { rows } = this.#queue;
    this.#tick(rows, true, rows.length > 0);
  }

  /** The row has been decided on its own. */
  drop(row) {
    this.#tick([row], false, this.whole);
  }

  clear() {
    this.#tick(this.rows, false);
  }

  #clicked(event) {
    const row = event.target.closest(".row");
    if (!row) return;
    if (event.shiftKey) {
      const { rows, current } = this.#queue;
      const [first, last] = [rows.indexOf(current), rows.indexOf(row)].sort((a, b) => a - b);
      this.#tick(rows.slice(first, last + 1), true);
    } else if (event.ctrlKey || event.metaKey || event.target.closest(".tick")) {
      this.toggle(row);
    }
  }

  #tick(rows, ticked, whole = false) {
    this.whole = whole;
    for (const row of rows) row.ariaChecked = ticked && isPending(row) && !("added" in row.dataset) ? "true" : null;
    this.dispatchEvent(new Event("change"));
  }
}

export function isTicked(row) {
  return row.ariaChecked === "true";
}
