// The row of pictures with which a guest cheers. It is there while a party's TV is watching.

import "./phone.css";
import { prefersStillness } from "../../ui/dom.js";
import { find } from "../../ui/find.js";

/** @import { Cheer } from "../../core/types.js" */

const LIFT_OFF = [
  { transform: "none", opacity: 1 },
  { transform: "translateY(-3.5rem) scale(1.5)", opacity: 0, offset: 0.7 },
  { transform: "scale(0)", opacity: 0, offset: 0.71 },
  { transform: "none", opacity: 1 },
];

/** @type {import("../../play/types.js").View} */
function cheersView({ session }) {
  for (const button of find("#cheers").querySelectorAll("button"))
    button.addEventListener("click", () => {
      const { seat } = session.localPlayers[0];
      const picture = /** @type {Cheer["picture"]} */ (button.value);
      const isSent = session.link.signal(
        { type: "cheer", seat, picture },
        session.tokens.any(seat),
      );
      if (isSent && !prefersStillness()) button.firstElementChild?.animate(LIFT_OFF, 600);
    });

  return (table) => {
    const isParty = table.occasion.kind === "party";
    const hasPlayer = session.isPersonal && session.localPlayers.length > 0;
    find("#cheers").hidden = !(isParty && table.settings.cheers && table.hasTv && hasPlayer);
    find("#cheers-choice").hidden = !isParty;
  };
}

export const VIEWS = [cheersView];
