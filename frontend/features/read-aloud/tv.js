// Read aloud on the TV: what the stage shows, and the winner once the podium has told.

import "./switch.css";
import { find } from "../../ui/find.js";
import { championLines, resultLines, throwLines, turnLines } from "./lines.js";
import { Voice } from "./voice.js";

/** @import { Shot } from "../../tv/director.js" */

const screen = find("#screen");
/** @type {Shot | null} */
let shown = null;
const voice = new Voice(find("#read-aloud"), linesNow);

// The podium's steps are revealed by this attribute alone, with no new drawing.
new MutationObserver(() => voice.keepUp()).observe(screen, { attributeFilter: ["data-hiding"] });

/** @param {Shot} shot */
export function draw(shot) {
  shown = shot;
  voice.keepUp();
}

/** @returns {import("./voice.js").Line[]} */
function linesNow() {
  if (!shown) return [];
  const { table, phase, spotlight, turn, round } = shown;
  if (screen.dataset.scene === "end")
    return Number(screen.dataset.hiding) ? [] : [...resultLines(table), ...championLines(table)];
  if (spotlight) return phase === "landed" ? throwLines(table, spotlight.play) : [];
  if (round === table.round || turn) return turnLines(table, turn);
  // A whole room's throws have ended the round, and the headline counts the hits.
  const text = String(find("#thrower").textContent);
  return [{ kind: "throw", about: `${table.game} ${round} ${text}`, text }];
}
