// The wait between two rounds, in which the host can ask a question.

import "./phone.css";
import { t } from "../../core/words.js";
import { put } from "../../ui/drawing.js";
import { find } from "../../ui/find.js";
import { rest } from "../../ui/taps.js";

/** @type {import("../../play/types.js").View} */
function heldView() {
  const stage = find("#stage");

  return ({ now }) => {
    const { held } = now;
    if (held !== stage.classList.contains("held")) {
      const hadFocus = stage.contains(document.activeElement);
      stage.classList.toggle("held", held);
      // Go on comes up where Throw was.
      rest(find("#go-on"));
      if (hadFocus) stage.focus({ preventScroll: true });
    }
    const words = t("Round {round} is over. Time for a question!", { round: now.past_rounds });
    put(find("#held-words"), held ? words : "");
  };
}

export const VIEWS = [heldView];
