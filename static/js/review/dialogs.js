// The two questions that a decision can need: how to accept a term, and whether to decide a whole filter.
// A dialog opens at once, so that the keys typed next go to it and never to the queue.

import { isComposing } from "./keys.js";
import { get } from "./server.js";

const STEPS = { ArrowDown: "nextElementSibling", ArrowUp: "previousElementSibling" };

class Dialog {
  constructor(element) {
    this.element = element;
    this.form = element.querySelector("form");
    element.querySelector("[data-close]").addEventListener("click", () => element.close());
  }

  /** Show the parts that are for this purpose. `submitted` runs if the editor goes ahead. */
  show(purpose, submitted) {
    for (const part of this.element.querySelectorAll("[data-for]")) part.hidden = part.dataset.for !== purpose;
    this.form.onsubmit = (event) => {
      event.preventDefault();
      submitted();
    };
    this.element.showModal();
  }
}

export class Confirming extends Dialog {
  #asked;

  /** `ids` is a promise. Nothing can be confirmed until their number is on show. */
  async ask({ verdict, ids, describe, confirmed }) {
    const count = this.element.querySelector("#confirming-count");
    const button = this.form.querySelector("button");
    let counted = [];
    this.#asked = ids;
    count.textContent = "…";
    button.disabled = true;
    this.show(verdict, () => {
      this.element.close();
      confirmed(counted);
    });
    counted = await ids;
    if (this.#asked !== ids) return;
    count.textContent = describe(counted.length);
    button.disabled = !counted.length;
    button.focus();
  }
}

export class Accepting extends Dialog {
  #list;
  #url;
  #failed;
  #search = null;

  constructor(element, { url, failed }) {
    super(element);
    this.#url = url;
    this.#failed = failed;
    this.#list = element.querySelector("#concepts");
    const { search } = this.form.elements;
    search.addEventListener("input", () => this.#find(search.value));
    search.addEventListener("keydown", (event) => {
      if (!(event.key in STEPS) || isComposing(event)) return;
      event.preventDefault();
      this.#pick(this.#picked?.[STEPS[event.key]]);
    });
    this.#list.addEventListener("click", (event) => this.#pick(event.target.closest("li")));
  }

  /** `purpose` is correct, join or add. `similar` are entries to offer before any search. */
  ask({ purpose, term = "", context = "", similar = [], canDefine = false, accepted }) {
    const fields = this.form.elements;
    this.form.reset();
    fields.term.value = term;
    this.element.querySelector("#accepting-context").textContent = context;
    this.element.querySelector("#accepting-definition").hidden = !canDefine;
    this.#search = null;
    this.#offer(similar);
    this.show(purpose, () => {
      const joined = { concept: this.#picked?.dataset.id, relationship: fields.relationship.value };
      if (purpose === "join" && !joined.concept) return fields.search.focus();
      this.element.close();
      accepted({ term: fields.term.value.trim(), define: fields.define.checked, ...(purpose === "join" && joined) });
    });
    (purpose === "join" ? fields.search : fields.term).focus();
  }

  get #picked() {
    return this.#list.querySelector("[aria-selected=true]");
  }

  async #find(query) {
    // An entry from an earlier search must not be the one that Enter takes.
    this.#picked?.setAttribute("aria-selected", "false");
    const search = get(this.#url, { q: query });
    this.#search = search;
    try {
      const { concepts } = await search;
      if (this.#search === search) this.#offer(concepts);
    } catch {
      this.#failed();
    }
  }

  #offer(concepts) {
    this.#list.replaceChildren(...concepts.map(option));
    this.element.querySelector("#no-concepts").hidden = concepts.length > 0;
    this.form.elements.search.removeAttribute("aria-activedescendant");
    this.#pick(this.#list.firstElementChild);
  }

  #pick(item) {
    if (!item) return;
    this.#picked?.setAttribute("aria-selected", "false");
    item.setAttribute("aria-selected", "true");
    item.scrollIntoView({ block: "nearest" });
    this.form.elements.search.setAttribute("aria-activedescendant", item.id);
  }
}

function option({ id, terms }, place) {
  const item = Object.assign(document.createElement("li"), { id: `concept-${place}`, role: "option" });
  item.dataset.id = id;
  item.append(...terms.map(([lang, textContent]) => Object.assign(document.createElement("span"), { lang, textContent })));
  return item;
}
