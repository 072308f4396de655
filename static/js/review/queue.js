// The list of candidates and the cursor in it. A row is known by its candidate's id, never by its place.

export class Queue extends EventTarget {
  current = null;
  #list;
  #template;

  constructor(list, template) {
    super();
    this.#template = template;
    this.#list = list;
    list.addEventListener("click", (event) => this.select(event.target.closest(".row")));
  }

  get rows() {
    return [...this.#list.children];
  }

  /** The rows below the cursor. */
  get ahead() {
    const rows = this.rows;
    return rows.slice(rows.indexOf(this.current) + 1);
  }

  find(id) {
    return this.rows.find((row) => row.dataset.id === id);
  }

  /** A row just above the cursor, for a term that the list does not hold. */
  insert(term) {
    const row = this.#template.content.firstElementChild.cloneNode(true);
    row.id = `added-${encodeURIComponent(term)}`;
    Object.assign(row.dataset, { id: row.id, term });
    this.#list.insertBefore(row, this.current);
    this.#list.scrollTop += row.offsetHeight;
    return row;
  }

  select(row) {
    if (!row) return;
    this.current?.setAttribute("aria-selected", "false");
    this.current = row;
    row.setAttribute("aria-selected", "true");
    this.#list.setAttribute("aria-activedescendant", row.id);
    row.scrollIntoView({ block: "nearest" });
    this.dispatchEvent(new Event("move"));
  }

  next() {
    this.select(this.current?.nextElementSibling);
  }

  previous() {
    this.select(this.current?.previousElementSibling);
  }

  /** Go to the next undecided row. Returns whether there was one. */
  advance() {
    const row = this.ahead.find(isPending);
    this.select(row);
    return Boolean(row);
  }

  /** Drop every row but those in `kept`, and add the rows of `html` after them. */
  fill(kept, html) {
    const template = document.createElement("template");
    template.innerHTML = html;
    const ids = new Set(kept.map((row) => row.dataset.id));
    const { scrollTop } = this.#list;
    for (const row of this.rows) if (!ids.has(row.dataset.id)) row.remove();
    this.#list.append(...[...template.content.children].filter((row) => !ids.has(row.dataset.id)));
    this.#list.scrollTop = scrollTop;
    this.dispatchEvent(new Event("fill"));
  }
}

/** Whether the row still has the status that the list is filtered by. */
export function isPending(row) {
  return row.dataset.state === row.parentElement.dataset.status;
}

export function termOf(row) {
  return row.querySelector(".term").textContent;
}
