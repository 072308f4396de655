// Shows where each decision stands: on its row, in the save indicator and in the list of problems.
// The words come from the template, where they are translated.

import { canRetry } from "./decisions.js";
import { Refusal } from "./server.js";

const MOST_DETAILS = 20;

export class Display {
  #root;
  #words;

  constructor(root) {
    this.#root = root;
    this.#words = root.querySelector("#words").dataset;
  }

  counted(word, count) {
    return this.#words[word].replace("{count}", count.toLocaleString(document.documentElement.lang));
  }

  /** Say what a key did, and to which step if it names one. */
  announce(word, step) {
    this.#find("announcer").textContent = this.#words[word] + (step ? ` · ${this.#name(step)}` : "");
  }

  saves({ outbox, decisions, rows }) {
    const saving = new Set(outbox.waiting.flatMap((save) => save.step.ids));
    const { states, spellings } = decisions;
    for (const row of rows) {
      const { id, loaded } = row.dataset;
      const state = outbox.stalled && saving.has(id) ? "failed" : (states.get(id) ?? loaded);
      if (row.dataset.state !== state) row.dataset.state = state;
      write(row.querySelector(".badge"), this.#words[state] ?? "");
      write(row.querySelector(".term"), spellings.get(id) ?? row.dataset.term);
      row.toggleAttribute("data-saving", saving.has(id));
    }

    const problems = decisions.problems.filter(({ dismissed }) => !dismissed).flatMap((item) => this.#lines(item));
    if (outbox.stalled) {
      problems.unshift(outbox.stalled instanceof Refusal ? outbox.stalled.message : this.#words.unreachable);
    }
    this.#problems(problems);
    this.#button("dismiss").hidden = Boolean(outbox.stalled);
    this.#button("retry").hidden = !outbox.stalled && !decisions.problems.some(canRetry);

    const indicator = this.#find("save-state");
    indicator.dataset.state = outbox.waiting.length ? "saving" : "saved";
    if (problems.length) indicator.dataset.state = "failed";
    indicator.textContent = this.#words[indicator.dataset.state];
    this.#button("undo")?.toggleAttribute("disabled", !decisions.canUndo);
  }

  ranking({ feed, outbox }) {
    const settled = feed.settled && !outbox.waiting.length;
    if (feed.status) for (const id of ["summary", "outlook"]) this.#find(id).textContent = feed.status[id];
    this.#find("reranking").hidden = settled || !feed.status || Boolean(outbox.stalled);
    this.#root.toggleAttribute("data-settled", settled);
  }

  selection({ whole, rows }) {
    const some = rows.length ? this.counted("selected", rows.length) : "";
    this.#find("selection-count").textContent = whole ? this.#words.whole : some;
    this.#root.toggleAttribute("data-selecting", whole || rows.length > 0);
  }

  finished(isFinished) {
    this.#find("finished").hidden = !isFinished;
  }

  #name({ bulk, label }) {
    return bulk ? this.counted("many", label) : label;
  }

  #lines({ save, message, details }) {
    if (details) return [this.counted("skipped", details.length), ...details.slice(0, MOST_DETAILS)];
    const name = this.#name(save.step);
    return [!save.step.bulk && message.includes(name) ? message : `${name}: ${message}`];
  }

  #problems(lines) {
    const box = this.#find("problems");
    const list = box.querySelector("ul");
    box.hidden = !lines.length;
    // A screen reader repeats an alert each time it is rewritten.
    if (list.textContent === lines.join("")) return;
    if (lines.length) this.#find("announcer").textContent = ""; // it spoke of a step that did not happen
    list.replaceChildren(...lines.map((line) => Object.assign(document.createElement("li"), { textContent: line })));
  }

  #button(command) {
    return this.#root.querySelector(`[data-command=${command}]`);
  }

  #find(id) {
    return this.#root.querySelector(`#${id}`);
  }
}

// Most rows are as they were, and rewriting them would lay the whole list out again.
function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}
