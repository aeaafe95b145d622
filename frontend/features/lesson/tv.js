// What a teacher puts over the game: the wait between two rounds, a question, or the charts.

import "./slides.css";
import "./tv.css";
import { myTable } from "../../browser/my-tables.js";
import { call } from "../../core/api.js";
import { t } from "../../core/words.js";
import { followFindings } from "../../findings/findings.js";
import { token, write } from "../../tv/parts.js";
import { find } from "../../ui/find.js";
import { say } from "../../ui/say.js";
import { followClicker } from "./clicker.js";

const REST_MS = 150;

const screen = find("#screen");
const code = screen.dataset.code || "";
const refreshCharts = followFindings(
  find("#findings"),
  find("#lesson-problem"),
  () => `pages/${code}/lesson`,
);
// It sends no token, also in the teacher's own browser, so it gets only what the room may see.
const refreshSlide = followFindings(
  find("#projector-slide"),
  find("#slide-problem"),
  () => `pages/${code}/slide`,
  null,
  REST_MS,
);
/** @type {string | null} */
let slide = null;
let shownVersion = 0;

// In the teacher's own browser, the projector's window can turn the slides.
followClicker((way) => {
  const [body, token] = [{ type: "turn-slide", slide, way }, myTable(code).host];
  if (token) call(`tables/${code}/actions`, { body, token }).catch(() => null);
});

/** @param {import("../../tv/director.js").Shot} shot */
export function draw({ table, phase }) {
  const { now, version, lesson } = table;
  const waits = now.held && phase !== "rolling" && phase !== "landed";
  find("#held").hidden = !waits;
  screen.classList.toggle("held", waits);
  write("#held-next", say("Next to hit: {target}", { target: token(table.now.target || 0) }));
  write(
    "#held-words",
    t("Round {round} is over. Time for a question!", { round: now.past_rounds }),
  );

  const asks = lesson.shows === "task";
  const charts = lesson.shows === "chart" || (table.settings.lesson_on_tv && !asks);
  const hasTurned = slide !== lesson.slide;
  slide = lesson.slide;
  document.body.classList.toggle("in-lesson", Boolean(slide));
  find("#slide").hidden = !asks;
  screen.classList.toggle("asking", asks);
  find("#lesson").hidden = !charts;
  screen.classList.toggle("teaching", charts);
  if (asks) copyQrCode();
  if (version === shownVersion) return;
  shownVersion = version;
  if (asks || hasTurned) refreshSlide();
  if (charts) refreshCharts();
}

function copyQrCode() {
  const [first, copy] = [find("#qr", HTMLImageElement), find("#slide-qr", HTMLImageElement)];
  copy.hidden = first.hidden;
  if (copy.src !== first.src) copy.src = first.src;
}

/**
 * @param {import("../../core/table.js").Table} table
 * @returns {import("../../tv/features.js").WayOn | null}
 */
export function wayOn({ now: { held, round }, lesson: { slide, shows }, settings }) {
  if (slide && (held || !round || shows !== "game"))
    return { label: t("Next"), action: { type: "turn-slide", slide } };
  if (held && round)
    return { label: t("Go on to round {round}", { round }), action: { type: "go-on", round } };
  if (!settings.lesson_on_tv) return null;
  return { label: t("Put the game on the TV"), action: { type: "configure", lesson_on_tv: false } };
}
