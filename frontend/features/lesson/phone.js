// A lesson on everybody's device: the wait between two rounds, and a pupil's slides.

import "./slides.css";
import "./phone.css";
import { t } from "../../core/words.js";
import { put } from "../../ui/drawing.js";
import { find } from "../../ui/find.js";
import { rest } from "../../ui/taps.js";
import { pupilView } from "./pupil.js";

/** @type {import("../../play/types.js").View} */
function heldView() {
  const stage = find("#stage");

  return ({ now, lesson }) => {
    const { held } = now;
    document.body.classList.toggle("in-lesson", Boolean(lesson.slide));
    document.body.classList.toggle("dice-rest", lesson.shows !== "game");
    if (held !== stage.classList.contains("held")) {
      const hadFocus = stage.contains(document.activeElement);
      stage.classList.toggle("held", held);
      // Go on comes up where Throw was.
      rest(find("#go-on"));
      if (hadFocus) stage.focus({ preventScroll: true });
    }
    const words = now.past_rounds
      ? t("Round {round} is over. Time for a question!", { round: now.past_rounds })
      : t("Look at the big screen.");
    put(find("#held-words"), held ? words : "");
  };
}

export const VIEWS = [heldView, pupilView];
