// Decisions show on their rows at once, and reach the server through the outbox.
// A step is what one key decided: {token, ids, verdict, label, bulk, changeSet}. A save is plain data, so that
// it outlives the page: {kind: "decide" | "bulk" | "undo" | "reverse", url, step, fields}.

import { post } from "./server.js";

const CONFLICT = 409;

const decides = (save) => save.kind === "decide" || save.kind === "bulk";
const same = (one, other) => one.token === other.token || (one.changeSet && one.changeSet === other.changeSet);

export class Decisions {
  /** What the editor must be told, each {save, ids, status, message, details, dismissed}. */
  problems = [];
  /** What undo walks back through, oldest first. */
  #made;
  #outbox;
  #urls;
  #complete;

  /** `complete(save)` may add to a save's fields just before it is sent. */
  constructor({ steps, outbox, urls, complete }) {
    this.#outbox = outbox;
    this.#urls = urls;
    this.#complete = complete;
    this.#made = steps.map((step) => ({ ...step, token: step.changeSet }));
    for (const save of outbox.waiting) if (Object.values(urls).includes(save.url)) this.#apply(save);
  }

  start() {
    this.#outbox.start({ send: (save) => this.#send(save), refused: (save, error) => this.#refused(save, error) });
  }

  get canUndo() {
    return this.#made.length > 0;
  }

  /** The spelling that each candidate was decided under, which a correction changes. */
  get spellings() {
    return new Map(this.#made.filter((step) => !step.bulk).map((step) => [step.ids[0], step.label]));
  }

  /** The state of each candidate that has been decided, or refused, on this page. */
  get states() {
    const states = new Map();
    for (const { ids, verdict } of this.#made) for (const id of ids) states.set(id, verdict);
    for (const { ids, status } of this.problems) {
      for (const id of ids) states.set(id, status === CONFLICT ? "conflict" : "failed");
    }
    return states;
  }

  /** Decide one candidate, in place of this page's earlier decision on it. `details` go to the server. */
  decide({ id, label, verdict, details = {} }) {
    const earlier = this.#made.findLast((step) => step.ids.includes(id));
    if (earlier?.verdict === verdict && !Object.keys(details).length) return;
    if (earlier?.bulk) this.#add("reverse", { ...earlier, ids: [id], label, bulk: false }, { id });
    else if (earlier) this.#add("undo", earlier);
    this.#add("decide", newStep({ ids: [id], verdict, label }), { id, verdict, ...details });
  }

  decideMany({ ids, verdict, details }) {
    this.#add("bulk", newStep({ ids, verdict, label: ids.length, bulk: true }), { verdict, ...details });
  }

  /** Take back the latest step, and return it. */
  undo() {
    const step = this.#made.at(-1);
    if (step) this.#add("undo", step);
    return step;
  }

  retry() {
    const failed = this.problems.filter(canRetry);
    this.problems = this.problems.filter((problem) => !canRetry(problem));
    for (const { save } of failed) this.#enqueue(save);
    this.#outbox.flush();
  }

  /** The editor has read the problems. Their rows stay marked. */
  dismiss() {
    for (const problem of this.problems) problem.dismissed = true;
  }

  #add(kind, step, fields = {}) {
    this.#enqueue({ kind, url: this.#urls[kind], step, fields });
  }

  #enqueue(save) {
    this.#apply(save);
    this.#outbox.add(save);
  }

  #apply({ kind, step }) {
    const ids = new Set(step.ids);
    for (const problem of this.problems) problem.ids = problem.ids.filter((id) => !ids.has(id));
    if (kind === "reverse") this.#narrow(step, ids);
    else this.#forget(step);
    if (decides({ kind })) this.#made.push(step);
  }

  async #send(save) {
    const { kind, url, step } = save;
    if (!decides(save)) {
      // By its turn the decision has been answered: it has a change set, or left nothing to undo.
      if (step.changeSet) await post(url, { ...save.fields, change_set: step.changeSet });
      return;
    }
    await this.#complete(save);
    const listed = kind === "bulk" && { ids: new Blob([JSON.stringify(step.ids)]) };
    const { change_set: changeSet, skipped } = await post(url, { ...save.fields, ...listed });
    // After a reload, the server may have listed the step whose answer was lost.
    this.#made = this.#made.filter((other) => other.token === step.token || other.changeSet !== changeSet);
    for (const other of [...this.#made, ...this.#outbox.waiting.map((later) => later.step)]) {
      if (other.token === step.token) other.changeSet = changeSet;
    }
    if (!changeSet) this.#forget(step);
    if (!skipped.length) return;
    const ids = skipped.map(([id]) => id);
    this.#narrow(step, new Set(ids));
    this.problems.push({ save, ids, status: CONFLICT, details: skipped.map(([, why]) => why) });
  }

  #refused(save, { status, message }) {
    if (decides(save)) this.#forget(save.step);
    this.problems.push({ save, ids: save.step.ids, status, message });
  }

  #narrow(step, dropped) {
    const made = this.#made.find((other) => same(other, step));
    if (made) made.ids = made.ids.filter((id) => !dropped.has(id));
  }

  #forget(step) {
    this.#made = this.#made.filter((other) => !same(other, step));
  }
}

export function canRetry({ dismissed, status, ids }) {
  return !dismissed && status !== CONFLICT && ids.length > 0;
}

function newStep(step) {
  return { token: crypto.getRandomValues(new Uint32Array(2)).join(), ...step };
}
