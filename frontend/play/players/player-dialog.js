// What can be done for one player: throw for them, mark them away or back, rename, remove.

import { t } from "../../core/words.js";
import { closeDialogs, openDialog } from "../../ui/dialogs.js";
import { nameplate } from "../../ui/players/seats.js";
import { field, onPress, onSubmit, part } from "../elements.js";
import { openLooks } from "../looks/open.js";
import { teamChoice } from "../teams/choice.js";
import { takeTurnOf } from "./leaving.js";

/**
 * Gives the function that opens the dialog for a seat.
 * @param {import("../types.js").Page} page
 * @param {ReturnType<typeof import("./leaving.js").leaving>} leave
 */
export function playerDialog(page, leave) {
  const { session } = page;
  const offerTeam = teamChoice(session);
  let seat = 0;

  onPress("player-throw", () => takeTurnOf(page, seat));
  onPress("player-look", () => openLooks(session, seat));
  onPress("player-away", () => leave(seat, "leave"));
  onPress("player-remove", () => leave(seat, "remove"));
  onPress("player-withdraw", () => session.act({ type: "withdraw", seat }));
  onPress("player-free", () => session.act({ type: "free", seat }));
  onPress("player-back", () => {
    const { away, autoplay } = session.row(seat);
    if (autoplay) session.act({ type: "autoplay", seat, on: false });
    if (away) session.act({ type: "return", seat });
  });
  onSubmit("rename-form", async () => {
    const { refusal } = await session.send({ type: "rename", seat, name: field("new-name").value });
    if (refusal) part("rename-problem").textContent = refusal.message;
    else closeDialogs();
  });

  return (/** @type {number} */ chosen) => {
    const { table, isHost } = session;
    const row = session.row(chosen);
    const inLobby = table.status === "lobby";
    seat = chosen;
    part("player-dialog-title").replaceChildren(nameplate(row));
    field("new-name").value = row.name;
    part("rename-problem").textContent = "";
    part("rename-form").hidden = !isHost && !(inLobby && table.names === "typed");
    part("player-free").hidden = !isHost || !row.phone || table.names !== "listed";
    part("moving-help").hidden = table.names !== "typed";
    part("player-withdraw").hidden = isHost || !inLobby;
    part("player-throw").hidden = !table.turns.has(seat) || Boolean(row.bot);
    part("player-throw").textContent = table.real_dice
      ? t("Enter their turn")
      : t("Throw for them");
    part("player-away").hidden = row.away;
    part("player-back").hidden = !row.away && !row.autoplay;
    offerTeam(seat);
    openDialog("player-dialog");
  };
}
