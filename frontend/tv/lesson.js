// What a teacher puts over the game: the wait between two rounds, and the lesson.

import { t } from "../core/words.js";
import { followFindings } from "../lesson/findings.js";
import { say } from "../ui/say.js";
import { part, token, write } from "./parts.js";

const screen = part("screen");
const path = () => `pages/${screen.dataset.code}/lesson`;
const refresh = followFindings(part("findings"), part("lesson-problem"), path);
let shownVersion = 0;

/** @param {import("./director.js").Shot} shot */
export function showLesson({ table, phase }) {
  const { held, lesson_on_tv, now, version } = table;
  const waits = held && phase !== "rolling" && phase !== "landed";
  part("held").hidden = !waits;
  screen.classList.toggle("held", waits);
  write("held-next", say("Next to hit: {target}", { target: token(table.target || 0) }));
  write("held-words", t("Round {round} is over. Time for a question!", { round: now.past_rounds }));
  part("lesson").hidden = !lesson_on_tv;
  screen.classList.toggle("teaching", lesson_on_tv);
  if (!lesson_on_tv || version === shownVersion) return;
  shownVersion = version;
  refresh();
}
