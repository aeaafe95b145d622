// Read aloud on a phone: the dice once they have landed, and then whose turn it is or who has won.

import "./switch.css";
import { find } from "../../ui/find.js";
import { championLines, resultLines, throwLines, turnLines } from "./lines.js";
import { Voice } from "./voice.js";

/** @type {import("../../play/types.js").View} */
function readAloudView({ session, hand, reveal }) {
  function linesNow() {
    if (!session.hasTable || reveal.withheld) return [];
    const { table } = session;
    const thrown = reveal.play ? throwLines(table, reveal.play) : [];
    if (reveal.moment) return thrown;
    // A phone keeps the result back while a TV is revealing it.
    if (!find("#champion").hidden) return championLines(table);
    if (!find("#result").hidden) return resultLines(table);
    return [...thrown, ...turnLines(table, hand.turn)];
  }

  const voice = new Voice(find("#read-aloud"), linesNow);
  return () => voice.keepUp();
}

export const VIEWS = [readAloudView];
