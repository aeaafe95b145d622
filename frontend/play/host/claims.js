// Players who ask for their seat on a new device.

import { t, tn } from "../../core/words.js";
import { element } from "../../ui/dom.js";
import { nameplate } from "../../ui/players/seats.js";
import { say, sayList } from "../../ui/say.js";
import { rest } from "../../ui/taps.js";
import { button, drawList, drawOnce } from "../drawing.js";
import { part } from "../elements.js";
import { letBackIn } from "../players/leaving.js";

/** @import { ClaimView } from "../../core/types.js" */

const SHOWN_AT_ONCE = 3;
const NAMED_AT_ONCE = 30;
const SETTLING_MS = 700;

/** @type {import("../types.js").View} */
export function claimsView(page) {
  const { session } = page;
  /** @type {ClaimView[]} */
  let before = [];

  /** @param {ClaimView} request @param {boolean} grant */
  async function answer({ claim, seat, removed }, grant) {
    const done = await session.act({ type: "hand-over", claim, grant });
    if (done && grant && removed) letBackIn(page, seat);
  }

  /** @param {ClaimView} request */
  function question(request) {
    const { claim, seat, removed } = request;
    const player = nameplate(session.row(seat));
    const words = removed
      ? say("You removed {player}, who now asks for their seat on a new device.", { player })
      : say("{player} asks for their seat on a new device.", { player });
    const yes = removed ? t("Let back in") : t("Hand it over");
    return [
      element("p", {}, words),
      button(`grant-${claim}`, () => answer(request, true), { class: "primary" }, yes),
      button(`decline-${claim}`, () => answer(request, false), {}, t("Decline")),
    ];
  }

  /** It grants only those that had come when it was drawn. @param {ClaimView[]} requests */
  function allowAll(requests) {
    const claim = Math.max(...requests.map((each) => each.claim));
    const names = sayList(requests.slice(0, NAMED_AT_ONCE).map((each) => each.name));
    const grant = () => session.act({ type: "hand-over-all", claim });
    const label = tn("Allow all {count}", "Allow all {count}", requests.length);
    return [element("p", {}, names), button("grant-all", grant, { class: "primary" }, label)];
  }

  return ({ desk }) => {
    const claims = desk?.claims ?? [];
    const plain = claims.filter((each) => !each.removed);
    const appears = part("all-claims").hidden;
    part("all-claims").hidden = plain.length < 2;
    drawOnce(part("all-claims"), plain, () => (plain.length < 2 ? [] : allowAll(plain)));
    if (appears) for (const each of part("all-claims").querySelectorAll("button")) rest(each);
    const shown = claims.slice(0, claims.length > SHOWN_AT_ONCE ? 1 : SHOWN_AT_ONCE);
    // A request that has just appeared, or moved up, may lie under a finger meant for something else.
    drawList(part("claims"), "li", shown, question).forEach((item, index) => {
      if (before[index]?.claim === shown[index].claim) return;
      for (const each of item.querySelectorAll("button")) rest(each, SETTLING_MS);
    });
    before = shown;
  };
}
