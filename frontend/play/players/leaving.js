// Going away and being removed. What cannot be given back is said first, beside a gentler way.

import { t } from "../../core/words.js";
import { askIn } from "../../ui/dialogs.js";
import { element } from "../../ui/dom.js";
import { put } from "../../ui/drawing.js";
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
    const lines = costs(cost, name, removing);
    if (removing) lines.push(wayBackIn(name, table.running));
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
    return askIn("leaving-dialog");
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

/**
 * It gives back what the removal took, and asks first where that can change who wins.
 * @param {Page} page
 * @param {number} seat
 */
export async function letBackIn({ session }, seat) {
  /** @type {Absence | void} */
  const absence = await session
    .ask("pages", `/absence?seat=${seat}`)
    .catch((refusal) => complain(refusal.message));
  if (!absence) return;
  const { name } = session.row(seat);
  const lines = consequences(absence.restore, name, session.table.running);
  if (lines.length) {
    put(find("#restoring-dialog-title"), say("Let {name} back in?", { name }));
    put(find("#restoring-effects"), ...lines.map((line) => element("p", {}, line)));
    if (!(await askIn("restoring-dialog"))) return;
  }
  await session.act({ type: "return", seat, restore: true });
}

/** @param {Absence["restore"]} restore @param {string} name @param {boolean} running */
function consequences({ rounds, upsets_result }, name, running) {
  if (running) return upsets_result ? [say("The playoff so far would be discarded.")] : [];
  const lines = [];
  if (rounds.length)
    lines.push(say("The table would throw the turns that {name} missed, at once.", { name }));
  if (rounds.length || upsets_result)
    lines.push(say("The total of {name} would count again, so the winner may change.", { name }));
  return lines;
}

/** @param {string} name @param {boolean} running */
function wayBackIn(name, running) {
  return running
    ? say("Until the next game you can let {name} back in, with their sheet.", { name })
    : say("No finished game changes, and you can let {name} back in.", { name });
}

/** Throws for a seat, or with real dice brings its turn up to be entered. @param {Page} page */
export function takeTurnOf({ session, hand, redraw }, /** @type {number} */ seat) {
  if (!session.table.turns.has(seat)) return;
  hand.choose(seat);
  if (!session.table.real_dice) hand.throw();
  redraw();
  find("#stage").scrollIntoView({ block: "nearest" });
}

/** @param {Cost} cost @param {string} name @param {boolean} removing */
function costs(cost, name, removing) {
  const { loses_playoff, risks_playoff, ends_game, loses_turn, round, score } = cost;
  const lines = [];
  if (score !== null)
    lines.push(say("The total of {name}, {score}, would leave the result.", { name, score }));
  if (loses_playoff && removing) lines.push(say("{name} would be out of the playoff.", { name }));
  else if (loses_playoff) lines.push(say("{name} would be out of the playoff for good.", { name }));
  else if (risks_playoff)
    lines.push(say("{name} is in the lead, and would lose a playoff by missing it.", { name }));
  if (loses_turn) lines.push(say("The turn that {name} has begun would score 0.", { name }));
  else if (round && !loses_playoff)
    lines.push(say("{name} would miss round {round}.", { name, round }));
  if (ends_game) lines.push(say("The game would end at once, and cannot be reopened."));
  return lines;
}
