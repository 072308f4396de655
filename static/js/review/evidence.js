// The panel beside the queue. The next rows' evidence is fetched ahead, so that moving never waits.

import { termOf } from "./queue.js";
import { get } from "./server.js";

const PREFETCH = 5;
// A browser opens about six connections to a host, and saves must always find one free.
const MAX_REQUESTS = 2;
const MAX_CACHED = 200;
const OFFERS = ["equivalent", "abbreviation"];
const OFFER_BOXES = OFFERS.map((name) => `[data-${name}]`).join();

export class Evidence {
  #cache = new Map();
  #loading = new Set();
  #shown = { id: null, html: null };
  #generation = 0;
  #panel;
  #placeholder;
  #queue;
  #url;

  constructor({ panel, placeholder, queue, url }) {
    this.#panel = panel;
    this.#placeholder = placeholder;
    this.#queue = queue;
    this.#url = url;
  }

  /** What the editor has ticked for the entry, as fields for the server. */
  get offers() {
    const ticked = OFFERS.map((name) => [name, this.#panel.querySelector(`[data-${name}]:checked`)?.value]);
    return Object.fromEntries(ticked.filter(([, value]) => value));
  }

  toggleOffers() {
    const boxes = [...this.#panel.querySelectorAll(OFFER_BOXES)];
    const ticked = boxes.some((box) => !box.checked);
    for (const box of boxes) box.checked = ticked;
  }

  get similar() {
    const links = [...this.#panel.querySelectorAll("[data-concept]")];
    return links.map((link) => ({ id: link.dataset.concept, terms: [[link.lang, link.textContent]] }));
  }

  /** The first context line, as plain text. */
  get context() {
    const parts = this.#panel.querySelectorAll(".kwic li:first-child > :not(.kwic-source)");
    return [...parts].map((part) => part.textContent).join("");
  }

  /** Counts and scores have changed. What is cached still shows until its replacement arrives. */
  expire() {
    this.#generation += 1;
    this.update();
  }

  update() {
    const { current, ahead } = this.#queue;
    if (!current) return;
    this.#show(current);
    for (const { dataset } of [current, ...ahead.slice(0, PREFETCH)]) {
      if ("added" in dataset) continue;
      const fresh = this.#cache.get(dataset.id)?.generation === this.#generation;
      if (!fresh && !this.#loading.has(dataset.id) && this.#loading.size < MAX_REQUESTS) this.#load(dataset.id);
    }
  }

  async #load(id) {
    const generation = this.#generation;
    this.#loading.add(id);
    try {
      const { html } = await get(this.#url, { id });
      this.#cache.set(id, { html, generation });
    } catch {
      this.#cache.set(id, { html: this.#cache.get(id)?.html, generation, failed: true });
    }
    this.#loading.delete(id);
    if (this.#cache.size > MAX_CACHED) this.#cache.delete(this.#cache.keys().next().value);
    this.update();
  }

  /** Try again whatever failed to load. */
  recover() {
    if ([...this.#cache.values()].some((entry) => entry.failed)) {
      for (const [id, entry] of this.#cache) if (entry.failed) this.#cache.delete(id);
      this.update();
    }
  }

  #show(row) {
    const { id } = row.dataset;
    const entry = this.#cache.get(id);
    const html = entry?.html ?? this.#standIn(row, entry?.failed);
    if (id === this.#shown.id && (html === this.#shown.html || this.#inUse)) return;
    this.#panel.innerHTML = html;
    if (id !== this.#shown.id) this.#panel.scrollTop = 0;
    this.#shown = { id, html };
  }

  // Fresher figures are not worth the loss of an open passage, a tick or a selection.
  get #inUse() {
    const selection = getSelection();
    const selecting = !selection.isCollapsed && this.#panel.contains(selection.anchorNode);
    return Boolean(this.#panel.querySelector(".kwic")) && (selecting || this.#panel.querySelector(".passage, :checked"));
  }

  // One candidate's evidence must never stand beside another's row, even for a moment.
  #standIn(row, failed) {
    const standIn = this.#placeholder.content.firstElementChild.cloneNode(true);
    standIn.querySelector("h2").textContent = termOf(row);
    standIn.querySelector(failed ? "[data-loading]" : "[data-failed]").remove();
    if ("added" in row.dataset) standIn.querySelector("p").remove();
    return standIn.outerHTML;
  }
}

export function spanOf({ dataset: { document, start, end } }) {
  return { document, start, end };
}

/** Where the best defining sentence of a candidate lies, if it has one. */
export async function firstDefinition(url, id) {
  if (!id) return null;
  const template = document.createElement("template");
  template.innerHTML = (await get(url, { id })).html;
  const sentence = template.content.querySelector("[data-definition]");
  return sentence && spanOf(sentence);
}
