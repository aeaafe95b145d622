// The end: the podium, revealed from third to first, and beside it one act after another.

import { ACTS as EVENING_ACTS, showChampions } from "../../features/evening/tv.js";
import { revealMs, Suspense, secretMs, stepsToReveal } from "../../features/show/suspense.js";
import { shower } from "../../ui/celebration.js";
import { find } from "../../ui/find.js";
import { FEATURES } from "../features.js";
import { startPaging } from "../paging.js";
import { drumRoll, sound } from "../speaker.js";
import { showPodium } from "./podium.js";
import { showSheet } from "./sheet.js";

/** @import { Table } from "../../core/table.js" */

/** @type {Record<string, import("../features.js").Act>} */
const ACTS = Object.assign({}, ...FEATURES.map((feature) => feature.ACTS), { sheet: showSheet });
const ACT_MS = 9000;
/** A long list opens at its top, and when its act comes round again it is so many pages on. */
const PAGES_AN_ACT = 2;
/** A TV that is behind hurries its reveal, since the phones will not wait. This is the limit. */
const QUICKEST_PACE = 0.4;
const APPLAUSE_MS = 4000;

export const suspense = new Suspense();

const screen = find("#screen");
/** @type {(() => void) | null} */
let redraw = null;
let timer = 0;
let turns = 0;
/** Those that had something to show when they were last drawn. */
let acts = Object.keys(ACTS);

/**
 * @param {Table} table
 * @param {boolean} justNow The room has watched the game end, or the evening.
 * @param {() => void} onTurn Called when it is the next act's turn.
 */
export function showFinale(table, justNow, onTurn) {
  const crowned = table.evening.podium.length > 0;
  if (!redraw) {
    redraw = onTurn;
    const steps = stepsToReveal(table);
    const pace = Math.min(Math.max(suspense.msLeft / revealMs(steps), QUICKEST_PACE), 1);
    if (justNow && steps.length) reveal(steps, pace);
    else turnTo(0);
  }
  (crowned ? showChampions : showPodium)(table);
  acts = Object.keys(crowned ? EVENING_ACTS : ACTS).filter((id) =>
    ACTS[id](table, Math.floor(turns / acts.length)),
  );
  const onShow = acts[turns % acts.length];
  for (const id of Object.keys(ACTS)) find(`#${id}`).hidden = id !== onShow;
}

export function leaveFinale() {
  clearTimeout(timer);
  redraw = null;
  turns = 0;
  delete screen.dataset.hiding;
}

/**
 * `data-hiding` is the last place that is still a secret, or 0 while the winner is cheered.
 * @param {{place: number}[]} steps Those still to be revealed, the first first.
 * @param {number} pace The share of its usual time that each step gets.
 */
function reveal(steps, pace) {
  const place = steps.length ? steps[steps.length - 1].place : 0;
  screen.dataset.hiding = String(place);
  if (!place) {
    shower();
    sound("win");
    timer = setTimeout(() => turnTo(0), APPLAUSE_MS);
    return;
  }
  const ms = pace * secretMs({ place });
  if (place === 1) drumRoll(3, ms);
  const next = () => {
    if (place > 1) sound("step");
    reveal(steps.slice(0, -1), pace);
  };
  timer = setTimeout(next, ms);
}

/** @param {number} turn */
function turnTo(turn) {
  const isNew = turn !== turns || "hiding" in screen.dataset;
  turns = Math.max(turn, 0);
  delete screen.dataset.hiding;
  clearTimeout(timer);
  timer = setTimeout(() => turnTo(turns + 1), ACT_MS);
  if (!redraw || !isNew) return;
  startPaging(redraw, PAGES_AN_ACT * Math.floor(turns / acts.length));
  redraw();
}

// The arrows of a remote go through the acts.
addEventListener("keydown", ({ key }) => {
  if (redraw && key === "ArrowRight") turnTo(turns + 1);
  if (redraw && key === "ArrowLeft") turnTo(turns - 1);
});
