// The review screen: joins the queue, the evidence, the decisions and the keys.

import { decidingCommands } from "./commands.js";
import { Decisions } from "./decisions.js";
import { Display } from "./display.js";
import { Evidence, firstDefinition } from "./evidence.js";
import { Feed } from "./feed.js";
import { bindFilters } from "./filters.js";
import { bindCommands } from "./keys.js";
import { guardLeaving, Outbox } from "./outbox.js";
import { isPending, Queue } from "./queue.js";
import { Selection } from "./selection.js";

const root = document.querySelector(".workbench");
const list = root.querySelector("#queue");
const urls = root.querySelector("#urls").dataset;

const queue = new Queue(list, root.querySelector("#added-row"));
const outbox = new Outbox(`outbox:${root.dataset.outbox}`);
const display = new Display(root);
const selection = new Selection({ list, queue, enabled: root.matches(".deciding") });
const feed = new Feed({ list, queue, outbox, urls, version: list.dataset.version });
const evidence = new Evidence({
  panel: root.querySelector("#evidence"),
  placeholder: root.querySelector("#evidence-placeholder"),
  queue,
  url: urls.evidence,
});
const steps = JSON.parse(root.querySelector("#steps").textContent);
const decisions = new Decisions({ steps, outbox, urls, complete: findDefinition });

// The key for a definition may be pressed before the evidence has arrived, or where it holds none.
// The save then names the address of the evidence in place of a sentence.
async function findDefinition(save) {
  const { define, ...fields } = save.fields;
  if (!define) return;
  const span = await firstDefinition(define, fields.id);
  if (!span) display.announce("undefined", save.step);
  save.fields = { ...fields, ...span };
}

function showSaves() {
  display.saves({ outbox, decisions, rows: queue.rows });
}

function showProgress() {
  display.ranking({ feed, outbox });
  display.finished(feed.exhausted && !queue.rows.some(isPending));
}

// First of the listeners: the others look for pending rows, and new rows may be in a step not yet sent.
queue.addEventListener("fill", showSaves, { capture: true });

bindCommands(root, {
  ...decidingCommands({ root, queue, selection, decisions, evidence, display, urls }),
  ...bindFilters(root.querySelector("#filters"), list),
  next: () => queue.next(),
  previous: () => queue.previous(),
  select: () => {
    selection.toggle(queue.current);
    queue.next();
  },
  extendDown: () => selection.extend(() => queue.next()),
  extendUp: () => selection.extend(() => queue.previous()),
  all: () => selection.all(),
  clear: () => selection.clear(),
  retry: () => decisions.retry(),
  dismiss: () => {
    decisions.dismiss();
    showSaves();
  },
  help: () => root.querySelector("#help").showModal(),
});

for (const event of ["move", "fill"]) queue.addEventListener(event, () => evidence.update());
selection.addEventListener("change", () => display.selection(selection));
outbox.addEventListener("change", () => {
  showSaves();
  if (!outbox.waiting.length) evidence.expire();
  showProgress();
});
feed.addEventListener("reorder", () => evidence.expire());
feed.addEventListener("status", () => {
  evidence.recover();
  showProgress();
});
addEventListener("online", () => outbox.flush());
guardLeaving(outbox);

showSaves();
// Not the first pending row: unsent decisions from before a reload show how far the editor had come.
queue.select(queue.rows.findLast((row) => "saving" in row.dataset && !isPending(row)));
if (!queue.advance()) queue.select(queue.rows.find(isPending) ?? queue.rows.at(-1));
list.focus();
decisions.start();
feed.check();
