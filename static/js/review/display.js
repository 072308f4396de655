// Shows where each decision stands: on its row, in the save indicator and in the list of problems.
// The words come from the template, where they are translated.

import { termOf } from "./queue.js";
import { Refusal } from "./server.js";

export class Display {
  #root;
  #words;
  #unsettled = new Set();

  constructor(root) {
    this.#root = root;
    this.#words = root.querySelector("#words").dataset;
  }

  announce(word, row) {
    this.#find("announcer").textContent = `${this.#words[word]}: ${termOf(row)}`;
  }

  saves({ outbox, decisions }) {
    const saving = new Set(outbox.waiting.map((save) => save.row));
    const unsettled = new Set([...saving, ...decisions.refusals.keys()]);
    for (const row of new Set([...this.#unsettled, ...unsettled])) {
      const state = outbox.stalled && saving.has(row) ? "failed" : decisions.stateOf(row);
      row.dataset.state = state;
      row.toggleAttribute("data-saving", saving.has(row));
      row.querySelector(".badge").textContent = this.#words[state] ?? "";
    }
    this.#unsettled = unsettled;

    const problems = [...decisions.refusals]
      .filter(([, { dismissed }]) => !dismissed)
      .map(([row, { error }]) => `${termOf(row)}: ${error.message}`);
    if (outbox.stalled) {
      problems.unshift(outbox.stalled instanceof Refusal ? outbox.stalled.message : this.#words.unreachable);
    }
    this.#problems(problems);
    this.#root.querySelector("[data-command=dismiss]").hidden = Boolean(outbox.stalled);

    const indicator = this.#find("save-state");
    indicator.dataset.state = saving.size ? "saving" : "saved";
    if (problems.length) indicator.dataset.state = "failed";
    indicator.textContent = this.#words[indicator.dataset.state];
    this.#root.querySelector("[data-command=undo]")?.toggleAttribute("disabled", !decisions.canUndo);
  }

  ranking({ feed, outbox }) {
    const settled = feed.settled && !outbox.waiting.length;
    if (feed.status) for (const id of ["summary", "outlook"]) this.#find(id).textContent = feed.status[id];
    this.#find("reranking").hidden = settled || !feed.status || Boolean(outbox.stalled);
    this.#root.toggleAttribute("data-settled", settled);
  }

  finished(isFinished) {
    this.#find("finished").hidden = !isFinished;
  }

  #problems(lines) {
    const box = this.#find("problems");
    const list = box.querySelector("ul");
    box.hidden = !lines.length;
    // A screen reader repeats an alert each time it is rewritten.
    if (list.textContent === lines.join("")) return;
    list.replaceChildren(...lines.map((line) => Object.assign(document.createElement("li"), { textContent: line })));
  }

  #find(id) {
    return this.#root.querySelector(`#${id}`);
  }
}
