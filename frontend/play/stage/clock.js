// The turn timer's countdown.

import { t } from "../../core/words.js";
import { element } from "../../ui/dom.js";
import { sayCount } from "../../ui/say.js";
import { drawOnce } from "../drawing.js";
import { part } from "../elements.js";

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
    const paused = table.paused && table.turn_seconds > 0;
    part("countdown").classList.toggle("hurry", seconds !== null && seconds <= HURRY_SECONDS);
    drawOnce(part("countdown"), [seconds, paused], () => {
      if (seconds === null) return paused ? t("Paused") : "";
      const values = { seconds: element("b", {}, seconds) };
      // Translators: "s" is short for seconds.
      return sayCount("{seconds} s left", "{seconds} s left", seconds, values);
    });
  }

  setInterval(tick, TICK_MS);
  return tick;
}
