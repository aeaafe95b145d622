// What a teacher puts over the game: the wait between two rounds, and the lesson.

import "./tv.css";
import { t } from "../../core/words.js";
import { followFindings } from "../../findings/findings.js";
import { token, write } from "../../tv/parts.js";
import { find } from "../../ui/find.js";
import { say } from "../../ui/say.js";

const screen = find("#screen");
const path = () => `pages/${screen.dataset.code}/lesson`;
const refresh = followFindings(find("#findings"), find("#lesson-problem"), path);
let shownVersion = 0;

/** @param {import("../../tv/director.js").Shot} shot */
export function draw({ table, phase }) {
  const { now, version } = table;
  const [{ held }, { lesson_on_tv }] = [now, table.settings];
  const waits = held && phase !== "rolling" && phase !== "landed";
  find("#held").hidden = !waits;
  screen.classList.toggle("held", waits);
  write("#held-next", say("Next to hit: {target}", { target: token(table.now.target || 0) }));
  write(
    "#held-words",
    t("Round {round} is over. Time for a question!", { round: now.past_rounds }),
  );
  find("#lesson").hidden = !lesson_on_tv;
  screen.classList.toggle("teaching", lesson_on_tv);
  if (!lesson_on_tv || version === shownVersion) return;
  shownVersion = version;
  refresh();
}

/**
 * @param {import("../../core/table.js").Table} table
 * @returns {import("../../tv/features.js").WayOn | null}
 */
export function wayOn({ now: { held, round }, settings }) {
  if (held && round)
    return { label: t("Go on to round {round}", { round }), action: { type: "go-on", round } };
  if (!settings.lesson_on_tv) return null;
  return { label: t("Put the game on the TV"), action: { type: "configure", lesson_on_tv: false } };
}
