// A guest who tapped the wrong name on a list can give it back. For taking a seat, see joining.js.

import "./phone.css";
import { find, onPress } from "../../ui/find.js";

/** @type {import("../../play/types.js").View} */
function wrongNameView({ session }) {
  onPress("#not-me", () => session.act({ type: "withdraw", seat: session.localPlayers[0].seat }));
  return ({ settings: { names } }) => {
    find("#not-me").hidden =
      session.isHost || names !== "listed" || session.localPlayers.length !== 1;
  };
}

export const VIEWS = [wrongNameView];
