// Decisions show on their row at once, and reach the server through the outbox.

import { post } from "./server.js";

const CONFLICT = 409;

export class Decisions {
  /** Saves that the server refused, by row: {error, retry(), dismissed}. */
  refusals = new Map();
  /** What undo walks back through, oldest first: {row, verdict, changeSet}. */
  #made;
  #outbox;
  #urls;

  constructor({ rows, outbox, urls }) {
    this.#outbox = outbox;
    this.#urls = urls;
    this.#made = rows
      .filter((row) => row.dataset.changeSet)
      .map((row) => ({ row, verdict: row.dataset.state, changeSet: row.dataset.changeSet }));
  }

  get canUndo() {
    return this.#made.length > 0;
  }

  verdictOn(row) {
    return this.#on(row)?.verdict;
  }

  /** `details` are further fields for the server, such as a reason. */
  decide(row, verdict, details = {}) {
    const earlier = this.#on(row);
    if (earlier?.verdict === verdict) return;
    if (earlier) this.#withdraw(earlier);
    const decision = { row, verdict, changeSet: null };
    this.#made.push(decision);
    this.refusals.delete(row);
    this.#outbox.add({
      row,
      send: async () => {
        const saved = await post(this.#urls.decide, { id: row.dataset.id, verdict, ...details });
        decision.changeSet = saved.change_set;
      },
      refused: (error) => {
        this.#forget(decision);
        this.refusals.set(row, { error, retry: () => this.decide(row, verdict, details) });
      },
    });
  }

  /** Take back the latest decision, and return its row. */
  undo() {
    const decision = this.#made.at(-1);
    if (decision) this.#withdraw(decision);
    return decision?.row;
  }

  retry() {
    for (const { retry, dismissed } of [...this.refusals.values()]) if (!dismissed) retry();
    this.#outbox.flush();
  }

  /** The editor has read the refusals. Their rows stay marked. */
  dismiss() {
    for (const refusal of this.refusals.values()) refusal.dismissed = true;
  }

  stateOf(row) {
    const refusal = this.refusals.get(row);
    if (refusal) return refusal.error.status === CONFLICT ? "conflict" : "failed";
    return this.verdictOn(row) ?? "pending";
  }

  #withdraw(decision) {
    const { row } = decision;
    this.#forget(decision);
    this.refusals.delete(row);
    this.#outbox.add({
      row,
      // By its turn the decision has been answered: it has a change set, or left nothing to undo.
      send: async () => {
        if (decision.changeSet) await post(this.#urls.undo, { change_set: decision.changeSet });
        else this.refusals.delete(row);
      },
      refused: (error) => this.refusals.set(row, { error, retry: () => this.#withdraw(decision) }),
    });
  }

  #on(row) {
    return this.#made.find((decision) => decision.row === row);
  }

  #forget(decision) {
    this.#made = this.#made.filter((other) => other !== decision);
  }
}
