// Opens a context line onto its passage, where the editor may select the words of a term that was missed.

import { spanOf } from "./evidence.js";
import { get } from "./server.js";

const HAN_LINE_BREAK = /(?<=\p{Script=Han})\n(?=\p{Script=Han})/gu;

export class Passage {
  #panel;
  #template;
  #url;
  #failed;

  constructor({ panel, template, url, add, failed }) {
    this.#panel = panel;
    this.#template = template;
    this.#url = url;
    this.#failed = failed;
    panel.addEventListener("click", (event) => {
      if (event.target.closest("[data-add]")) return add();
      const link = this.#sourceAt(event.target);
      if (!link || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      this.#open(link);
    });
    document.addEventListener("selectionchange", () => this.#offer());
  }

  /** The words selected within one line or passage of the evidence. */
  get words() {
    const selection = getSelection();
    if (!selection.rangeCount) return "";
    const range = selection.getRangeAt(0);
    const node = range.commonAncestorContainer;
    const element = node instanceof Element ? node : node.parentElement;
    if (!element?.closest("#evidence :is(.passage-text, .kwic li:not(.passage), [data-definition] span)")) return "";
    return range.toString().replace(HAN_LINE_BREAK, "").replace(/\s+/g, " ").trim();
  }

  toggle() {
    const open = this.#panel.querySelector(".passage");
    const link = this.#panel.querySelector(".kwic .kwic-source");
    if (open) open.remove();
    else if (link) this.#open(link);
  }

  #sourceAt(target) {
    const line = this.words ? null : target.closest(".kwic li");
    return target.closest(".kwic-source") ?? line?.querySelector(".kwic-source");
  }

  async #open(link) {
    const line = link.closest("li");
    const wasOpen = line.nextElementSibling?.matches(".passage");
    this.#panel.querySelector(".passage")?.remove();
    if (wasOpen) return;
    const passage = this.#template.content.firstElementChild.cloneNode(true);
    line.after(passage);
    try {
      const { before, match, after, source } = await get(this.#url, spanOf(link));
      const parts = passage.querySelector(".passage-text").children;
      [before, match, after].forEach((text, place) => parts[place].append(text.replace(HAN_LINE_BREAK, "")));
      Object.assign(passage.querySelector("a"), { href: link.href, textContent: source, hidden: false });
      passage.scrollIntoView({ block: "nearest" });
    } catch {
      passage.remove();
      this.#failed();
    }
  }

  #offer() {
    const button = this.#panel.querySelector("[data-add]");
    if (!button) return;
    const { words } = this;
    button.querySelector("b").textContent = words;
    button.hidden = !words;
    this.#panel.querySelector("[data-hint]").hidden = Boolean(words);
  }
}
