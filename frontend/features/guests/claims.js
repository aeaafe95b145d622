// Players who ask for their seat on a new device.

import { t, tn } from "../../core/words.js";
import { letBackIn } from "../../play/players/leaving.js";
import { element } from "../../ui/dom.js";
import { button, drawList, put } from "../../ui/drawing.js";
import { find } from "../../ui/find.js";
import { nameplate } from "../../ui/players.js";
import { say, sayList } from "../../ui/say.js";
import { rest } from "../../ui/taps.js";

/** @import { ClaimView } from "../../core/types.js" */

const SHOWN_AT_ONCE = 3;
const NAMED_AT_ONCE = 30;
const SETTLING_MS = 700;

/** @type {import("../../play/types.js").View} */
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
    const attributes = { class: "primary", "data-claim": claim };
    return [element("p", {}, names), button("grant-all", grant, attributes, label)];
  }

  return ({ guests }) => {
    const claims = guests.claims ?? [];
    const plain = claims.filter((each) => !each.removed);
    const appears = find("#all-claims").hidden;
    find("#all-claims").hidden = plain.length < 2;
    put(find("#all-claims"), plain.length < 2 ? [] : allowAll(plain));
    if (appears) for (const each of find("#all-claims").querySelectorAll("button")) rest(each);
    const shown = claims.slice(0, claims.length > SHOWN_AT_ONCE ? 1 : SHOWN_AT_ONCE);
    // A request that has just appeared, or moved up, may lie under a finger meant for something else.
    drawList(find("#claims"), "li", shown, question).forEach((item, index) => {
      if (before[index]?.claim === shown[index].claim) return;
      for (const each of item.querySelectorAll("button")) rest(each, SETTLING_MS);
    });
    before = shown;
  };
}
