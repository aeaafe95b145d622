// The turn timer's countdown.

import { t } from "../../core/words.js";
import { element } from "../../ui/dom.js";
import { put } from "../../ui/drawing.js";
import { find } from "../../ui/find.js";
import { sayCount } from "../../ui/say.js";

const TICK_MS = 250;
const HURRY_SECONDS = 5;

/** @type {import("../types.js").View} */
export function clockView({ session, hand, reveal }) {
  function tick() {
    if (!session.hasTable || reveal.tumbling) return;
    const { table } = session;
    const awaited = hand.turn ?? table.now.thrower ?? table.turns.values().next().value;
    const left = awaited ? table.secondsLeft(awaited.seat) : null;
    const seconds = left === null ? null : Math.ceil(left);
    const paused = table.settings.paused && table.settings.turn_seconds > 0;
    find("#countdown").classList.toggle("hurry", seconds !== null && seconds <= HURRY_SECONDS);
    put(find("#countdown"), seconds === null ? (paused ? t("Paused") : "") : timeLeft(seconds));
  }

  setInterval(tick, TICK_MS);
  return tick;
}

/** @param {number} seconds */
function timeLeft(seconds) {
  const values = { seconds: element("b", {}, seconds) };
  // Translators: "s" is short for seconds.
  return sayCount("{seconds} s left", "{seconds} s left", seconds, values);
}
