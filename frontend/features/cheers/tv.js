// Cheers float up the TV's outer edge, away from the dice, each beside its sender's picture.

import "./tv.css";
import { drawing, element } from "../../ui/dom.js";
import { find } from "../../ui/find.js";
import { avatar } from "../../ui/players.js";

/** @import { Table } from "../../core/table.js" */
/** @import { Cheered } from "../../core/types.js" */

/** As long as the animation in tv.css. */
const FLOAT_MS = 3000;
/** Cheers set off at least this far apart, so that none hides another and the scores show. */
const GAP_MS = 400;
const PLACES = Math.ceil(FLOAT_MS / GAP_MS);
/** Nobody would know any more what an older cheer was for. */
const STALE_MS = 8000;

/** The oldest first. @type {{cheer: Cheered, version: number, at: number}[]} */
let waiting = [];
/** The table that the room has seen. @type {Table | null} */
let shown = null;
let floated = 0;
let isResting = false;

/** @type {NonNullable<import("../../tv/features.js").Feature["hear"]>} */
export function hear(signal, version) {
  if (signal.type !== "cheer") return;
  waiting = [...waiting, { cheer: signal, version, at: performance.now() }].slice(-PLACES);
  floatNext();
}

/** @param {import("../../tv/director.js").Shot} shot */
export function draw({ table }) {
  shown = table;
  floatNext();
}

/** A phone may know a throw before the TV shows it, so its cheer waits until the TV has. */
function floatNext() {
  const allowed = shown?.settings.cheers;
  waiting = waiting.filter(({ at }) => allowed && performance.now() - at < STALE_MS);
  if (isResting || !shown || !waiting.length || waiting[0].version > shown.version) return;
  const [{ cheer }] = waiting.splice(0, 1);
  const sender = avatar(shown.rows.get(cheer.seat) ?? cheer.seat);
  const bubble = element("div", {}, drawing(`cheer-${cheer.picture}`, "picture"), sender);
  bubble.style.setProperty("--place", String(floated % PLACES));
  floated += 1;
  find("#cheers").append(bubble);
  setTimeout(() => bubble.remove(), FLOAT_MS);
  isResting = true;
  setTimeout(() => {
    isResting = false;
    floatNext();
  }, GAP_MS);
}
