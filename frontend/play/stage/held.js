// The wait between two rounds, in which the host can ask a question.

import { t } from "../../core/words.js";
import { rest } from "../../ui/taps.js";
import { drawWords } from "../drawing.js";
import { part } from "../elements.js";

/** @type {import("../types.js").View} */
export function heldView() {
  const stage = part("stage");

  return ({ held, now }) => {
    if (held !== stage.classList.contains("held")) {
      const hadFocus = stage.contains(document.activeElement);
      stage.classList.toggle("held", held);
      // Go on comes up where Throw was.
      rest(part("go-on"));
      if (hadFocus) stage.focus({ preventScroll: true });
    }
    const words = t("Round {round} is over. Time for a question!", { round: now.past_rounds });
    drawWords(part("held-words"), held ? words : "");
  };
}
