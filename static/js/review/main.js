// The review screen: joins the queue, the evidence, the decisions and the keys.

import { Decisions } from "./decisions.js";
import { Display } from "./display.js";
import { Evidence } from "./evidence.js";
import { Feed } from "./feed.js";
import { bindCommands } from "./keys.js";
import { guardLeaving, Outbox } from "./outbox.js";
import { isPending, Queue } from "./queue.js";

const root = document.querySelector(".workbench");
const list = root.querySelector("#queue");
const urls = root.querySelector("#urls").dataset;

const queue = new Queue(list);
const outbox = new Outbox();
const display = new Display(root);
const decisions = new Decisions({ rows: queue.rows, outbox, urls });
const feed = new Feed({ list, queue, outbox, urls, version: list.dataset.version });
const evidence = new Evidence({
  panel: root.querySelector("#evidence"),
  placeholder: root.querySelector("#evidence-placeholder"),
  queue,
  url: urls.evidence,
});

// The last row decided when no undecided row followed it. A further key was meant for a row that has not
// arrived, so it must not change this one.
let parkedOn = null;

function decide(verdict) {
  const row = queue.current;
  if (!row || row === parkedOn) return;
  decisions.decide(row, verdict);
  display.announce(verdict, row);
  if (!queue.advance()) parkedOn = row;
}

function undo() {
  const row = decisions.undo();
  if (!row) return;
  display.announce("undone", row);
  queue.select(row);
}

function showProgress() {
  display.ranking({ feed, outbox });
  display.finished(feed.exhausted && !queue.rows.some(isPending));
}

bindCommands(root, {
  next: () => queue.next(),
  previous: () => queue.previous(),
  accept: () => decide("accepted"),
  reject: () => decide("rejected"),
  undo,
  retry: () => decisions.retry(),
  dismiss: () => {
    decisions.dismiss();
    display.saves({ outbox, decisions });
  },
  help: () => root.querySelector("#help").showModal(),
});

queue.addEventListener("move", () => {
  parkedOn = null;
  evidence.update();
});
queue.addEventListener("fill", () => {
  if (parkedOn || !queue.current) queue.advance();
  evidence.update();
});
outbox.addEventListener("change", () => {
  display.saves({ outbox, decisions });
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

if (!queue.advance()) queue.select(queue.rows.at(-1));
display.saves({ outbox, decisions });
list.focus();
feed.check();
