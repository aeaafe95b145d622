// The teacher's screen: Next, Back and Skip, the slide with its answer, and the file to take away.

import { siteUrl, unreachable } from "../../core/api.js";
import { wholeNumber } from "../../core/digits.js";
import { platform } from "../../core/platform.js";
import { followFindings } from "../../findings/findings.js";
import { complain } from "../../play/notice.js";
import { element } from "../../ui/dom.js";
import { find, onPress } from "../../ui/find.js";
import { followClicker } from "./clicker.js";

/** @import { Session } from "../../play/session.js" */

const REST_MS = 150;

/** @type {import("../../play/types.js").View} */
export function teacherView({ session }) {
  const box = find("#teacher-slide");
  const path = () => `pages/${session.code}/slide`;
  const token = session.tokens.any();
  const refresh = followFindings(box, find("#teacher-problem"), path, token, REST_MS);
  let shownVersion = 0;

  /** @param {"next" | "back" | "skip"} way */
  function turn(way) {
    const { slide } = session.table.lesson;
    if (slide) session.act({ type: "turn-slide", slide, way });
  }

  onPress("#slide-next", () => turn("next"));
  onPress("#slide-back", () => turn("back"));
  onPress("#slide-skip", () => turn("skip"));
  followClicker(turn);
  onPress("#answers-xlsx", () => download(session, "xlsx"));
  onPress("#answers-csv", () => download(session, "csv"));
  box.addEventListener("input", () => {
    const hands = find("[data-task]", HTMLElement, box);
    const fields = Array.from(hands.querySelectorAll("input"));
    if (!fields.every((field) => field.reportValidity())) return;
    const counts = fields.map((field) => wholeNumber(field.value) || 0);
    session.act({ type: "count-hands", task: String(hands.dataset.task), counts });
  });

  return ({ lesson: { slide }, version }) => {
    find("#teaching").hidden = !slide;
    if (!slide || version === shownVersion) return;
    shownVersion = version;
    find("#teaching").dataset.slide = slide;
    find("#slide-back").setAttribute("aria-disabled", String(slide === "join"));
    for (const id of ["#slide-next", "#slide-skip"])
      find(id).setAttribute("aria-disabled", String(slide === "end"));
    refresh();
  };
}

/** A link cannot carry the host's token. @param {Session} session @param {string} suffix */
async function download({ code, tokens }, suffix) {
  const headers = { Authorization: `Bearer ${tokens.any()}`, "Accept-Language": platform.language };
  await platform.ready();
  const address = siteUrl(`api/pages/${code}/answers.${suffix}`);
  const response = await platform.fetch(address, { headers }).catch(() => null);
  if (!response?.ok) return complain((response ? await response.json() : unreachable()).message);
  const href = URL.createObjectURL(await response.blob());
  element("a", { href, download: `chicago-${code}-answers.${suffix}` }).click();
}
