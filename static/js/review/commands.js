// What each deciding key does. It acts on the row that was current when it was pressed.

import { Accepting, Confirming } from "./dialogs.js";
import { spanOf } from "./evidence.js";
import { Passage } from "./passage.js";
import { isPending } from "./queue.js";
import { get } from "./server.js";

export function decidingCommands({ root, queue, selection, decisions, evidence, display, urls }) {
  const failed = () => display.announce("unavailable");
  const panel = root.querySelector("#evidence");
  const accepting = new Accepting(root.querySelector("#accepting"), { url: urls.concepts, failed });
  const confirming = new Confirming(root.querySelector("#confirming"));
  const passage = new Passage({ panel, template: root.querySelector("#passage"), url: urls.passage, add, failed });

  // The last row decided when no undecided row followed it. A further key was meant for a row that has not
  // arrived, so it must not change this one.
  let parkedOn = null;
  queue.addEventListener("move", () => (parkedOn = null));
  queue.addEventListener("fill", () => (parkedOn || !queue.current) && queue.advance());

  function advance() {
    if (!queue.advance()) parkedOn = queue.current;
  }

  /** The row that a key may decide, if there is one. */
  function target() {
    if (queue.current && queue.current !== parkedOn) return queue.current;
    display.announce("outrun");
  }

  function decideRow(row, verdict, details) {
    const label = details.term ?? row.dataset.term;
    const unlisted = "added" in row.dataset && { id: "", term: label };
    decisions.decide({ id: row.dataset.id, label, verdict, details: { ...details, ...unlisted } });
    display.announce(verdict, { label });
    selection.drop(row);
  }

  function decideCurrent(verdict, details) {
    const row = target();
    if (!row) return;
    decideRow(row, verdict, { ...(verdict === "accepted" && evidence.offers), ...details });
    advance();
  }

  function decideMany(ids, verdict, details) {
    selection.clear();
    if (!ids.length) return;
    decisions.decideMany({ ids, verdict, details });
    display.announce(verdict, { bulk: true, label: ids.length });
    if (!isPending(queue.current)) advance();
  }

  async function wholeFilter() {
    // Those decided here may not have reached the server yet.
    const { states } = decisions;
    const listed = queue.rows.filter((row) => !isPending(row) || "added" in row.dataset);
    const settled = new Set(listed.map((row) => row.dataset.id));
    const { ids } = await get(urls.ids).catch(() => failed() ?? { ids: [] });
    return ids.filter((id) => !settled.has(id) && (states.get(id) ?? "deferred") === "deferred");
  }

  function decide(verdict, details = {}) {
    if (selection.whole) {
      const describe = (count) => display.counted("many", count);
      confirming.ask({ verdict, ids: wholeFilter(), describe, confirmed: (ids) => decideMany(ids, verdict, details) });
    } else if (selection.rows.length) {
      const ids = selection.rows.map((row) => row.dataset.id);
      decideMany(ids, verdict, details);
    } else {
      decideCurrent(verdict, details);
    }
  }

  function acceptAs(purpose) {
    const row = target();
    if (!row) return;
    const { offers, context, similar } = evidence;
    const sentence = panel.querySelector("[data-definition]");
    const accepted = ({ define, ...details }) => {
      decideRow(row, "accepted", { ...offers, ...details, ...(define && spanOf(sentence)) });
      advance();
    };
    accepting.ask({ purpose, term: row.dataset.term, context, similar, canDefine: Boolean(sentence), accepted });
  }

  /** Accept a term without moving the cursor, unless it is the current row's. */
  function addTerm({ term }) {
    const row = queue.rows.find((other) => other.dataset.term === term) ?? queue.insert(term);
    decideRow(row, "accepted", {});
    if (row === queue.current) advance();
  }

  function add() {
    const term = passage.words;
    getSelection().removeAllRanges();
    if (term) addTerm({ term });
    else accepting.ask({ purpose: "add", accepted: addTerm });
  }

  panel.addEventListener("click", (event) => {
    const sentence = event.target.closest("[data-take]")?.closest("[data-definition]");
    // The second click of a double click would fall on the next candidate's sentence.
    if (sentence && event.detail < 2) decideCurrent("accepted", spanOf(sentence));
    const row = queue.find(event.target.closest("[data-candidate]")?.dataset.candidate);
    if (!row || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    queue.select(row);
  });

  return {
    accept: () => decide("accepted"),
    reject: (reason) => decide("rejected", reason ? { reason } : {}),
    defer: () => decide("deferred"),
    define: () => {
      const sentence = panel.querySelector("[data-definition]");
      decideCurrent("accepted", sentence ? spanOf(sentence) : { define: urls.evidence });
    },
    correct: () => acceptAs("correct"),
    join: () => acceptAs("join"),
    add,
    offers: () => evidence.toggleOffers(),
    passage: () => passage.toggle(),
    undo: () => {
      const step = decisions.undo();
      if (!step) return;
      display.announce("undone", step);
      const ids = new Set(step.ids);
      const row = queue.rows.find((other) => ids.has(other.dataset.id));
      if (row && "added" in row.dataset && row !== queue.current) row.remove();
      else queue.select(row);
    },
  };
}
