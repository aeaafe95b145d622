// Going away and being removed. What cannot be given back is said first, beside a gentler way.

import { t } from "../../core/words.js";
import { openDialog } from "../../ui/dialogs.js";
import { element } from "../../ui/dom.js";
import { find } from "../../ui/find.js";
import { say } from "../../ui/say.js";
import { complain, report } from "../notice.js";

/** @import { Absence, Cost } from "../../core/types.js" */
/** @import { Page } from "../types.js" */

/** @typedef {"leave" | "remove"} Way */

/** @type {(keyof Cost)[]} */
const FOR_GOOD = ["loses_playoff", "risks_playoff", "ends_game", "loses_turn"];

/**
 * Gives the function that lets a seat go, and tells whether anything was done.
 * @param {Page} page
 */
export function leaving(page) {
  const { session } = page;

  /** @param {number} seat @param {Way} way @param {Cost} cost @param {boolean} mayAutoplay */
  function ask(seat, way, cost, mayAutoplay) {
    const { table, isHost } = session;
    const { name, away, bot, autoplay } = session.row(seat);
    const removing = way === "remove";
    const title = removing
      ? say("Remove {name}?", { name })
      : say("Mark {name} as away?", { name });
    const lines = costs(cost, name);
    if (removing && !cost.ends_game)
      lines.push(say("You can let {name} back in, with their sheet.", { name }));
    find("#leaving-dialog-title").replaceChildren(isHost ? title : t("Step away now?"));
    find("#leaving-costs").replaceChildren(...lines.map((line) => element("p", {}, line)));
    find("#leaving-autoplay").hidden = !mayAutoplay || Boolean(autoplay);
    find("#leaving-autoplay").textContent = isHost
      ? t("Have the table throw for them")
      : // Translators: The computer throws, while the player is away.
        t("Have the table throw for me");
    find("#leaving-enter").hidden = !(isHost && table.real_dice && table.turns.has(seat) && !bot);
    find("#leaving-away").hidden = !removing || away || FOR_GOOD.some((kind) => cost[kind]);
    // Translators: This and “Away anyway” are buttons that go on in spite of a warning.
    find("#leaving-anyway").textContent = removing ? t("Yes, remove") : t("Away anyway");
    return answerTo("leaving-dialog");
  }

  /**
   * The table may move on while the question is open, so a graver cost is asked about again.
   * @param {number} seat @param {Way} way @param {Cost | null} accepted
   * @returns {Promise<string>} the value of the button that settled it
   */
  async function decide(seat, way, accepted = null) {
    /** @type {Absence} */
    const absence = await session.ask("pages", `/absence?seat=${seat}`);
    const cost = way === "remove" ? absence.removal : absence.away;
    const graver = FOR_GOOD.some((kind) => cost[kind] && !accepted?.[kind]);
    if (!graver && (accepted || way === "leave")) return way;
    const answer = await ask(seat, way, cost, absence.may_autoplay);
    return answer === "anyway" ? decide(seat, way, cost) : answer;
  }

  /** @param {number} seat @param {Way} way */
  return async (seat, way) => {
    const type = await decide(seat, way).catch((refusal) => complain(refusal.message));
    if (type === "enter") takeTurnOf(page, seat);
    if (type !== "autoplay" && type !== "leave" && type !== "remove") return false;
    const done = await session.act({ type, seat });
    if (done && type === "remove") {
      const wayBack = { label: t("Let back in"), act: () => letBackIn(page, seat) };
      report(say("{name} is off the table.", { name: session.row(seat).name }), wayBack);
    }
    return done;
  };
}

/** It gives back what the removal took. @param {Page} page */
export function letBackIn({ session }, /** @type {number} */ seat) {
  return session.act({ type: "return", seat, restore: true });
}

/** Throws for a seat, or with real dice brings its turn up to be entered. @param {Page} page */
export function takeTurnOf({ session, hand, redraw }, /** @type {number} */ seat) {
  if (!session.table.turns.has(seat)) return;
  hand.choose(seat);
  if (!session.table.real_dice) hand.throw();
  redraw();
  find("#stage").scrollIntoView({ block: "nearest" });
}

/** @param {Cost} cost @param {string} name */
function costs({ loses_playoff, risks_playoff, ends_game, loses_turn, round }, name) {
  const lines = [];
  if (loses_playoff) lines.push(say("{name} would be out of the playoff for good.", { name }));
  else if (risks_playoff)
    lines.push(say("{name} is in the lead, and would lose a playoff by missing it.", { name }));
  if (loses_turn) lines.push(say("The turn that {name} has begun would score 0.", { name }));
  else if (round && !loses_playoff)
    lines.push(say("{name} would miss round {round}.", { name, round }));
  if (ends_game) lines.push(say("The game would end at once, and cannot be reopened."));
  return lines;
}

/** Gives the value of the button that closed the dialog, or "". @param {string} id */
function answerTo(id) {
  const dialog = find(`#${id}`, HTMLDialogElement);
  dialog.returnValue = "";
  openDialog(id);
  return new Promise((/** @type {(value: string) => void} */ resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true });
  });
}
