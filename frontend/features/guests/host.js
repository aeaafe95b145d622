// What the host does about guests: how they are named, who is missing, and who asks for a seat.

import { whenPlayerOpens } from "../../play/players/player-dialog.js";
import { find } from "../../ui/find.js";
import { attendanceView } from "./attendance.js";
import { claimsView } from "./claims.js";

/** @type {import("../../play/types.js").View} */
function namesView({ session }) {
  whenPlayerOpens((seat) => {
    find("#player-free").hidden =
      !session.row(seat).phone || session.table.settings.names !== "listed";
    find("#player-free").onclick = () => session.act({ type: "free", seat });
  });
  return ({ settings: { names } }) => {
    find("#filter-choice").hidden = names !== "typed";
  };
}

export const VIEWS = [namesView, claimsView, attendanceView];
