// The teacher's controls: going on after a wait, and putting the lesson on the TV.

import { t } from "../../core/words.js";
import { put } from "../../ui/drawing.js";
import { find, onPress } from "../../ui/find.js";
import { teacherView } from "./teacher.js";

/** @type {import("../../play/types.js").View} */
function waitingView({ session }) {
  /** @type {HTMLElement[]} */
  const switches = Array.from(document.querySelectorAll("[data-lesson-on-tv]"));

  onPress("#go-on", () => session.act({ type: "go-on", round: session.table.round ?? 0 }));
  for (const each of switches)
    each.addEventListener("click", () =>
      session.act({ type: "configure", lesson_on_tv: !session.table.settings.lesson_on_tv }),
    );

  return ({ round, order, settings: { lesson_on_tv } }) => {
    find("#waits-choice").hidden = order === "straight";
    put(find("#go-on"), t("Go on to round {round}", { round: round ?? 0 }));
    for (const each of switches)
      put(each, lesson_on_tv ? t("Put the game on the TV") : t("Put the lesson on the TV"));
  };
}

export const VIEWS = [waitingView, teacherView];
