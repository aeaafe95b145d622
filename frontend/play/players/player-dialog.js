// What can be done for one player: throw for them, mark them away or back, rename, remove.

import { t } from "../../core/words.js";
import { closeDialogs, openDialog } from "../../ui/dialogs.js";
import { find, onPress, onSubmit } from "../../ui/find.js";
import { nameplate } from "../../ui/players.js";
import { takeTurnOf } from "./leaving.js";

/** @type {((seat: number) => void)[]} */
const additions = [];

/** Lets a feature set up its own controls in the dialog. @param {(seat: number) => void} setUp */
export const whenPlayerOpens = (setUp) => additions.push(setUp);

/**
 * Gives the function that opens the dialog for a seat.
 * @param {import("../types.js").Page} page
 * @param {ReturnType<typeof import("./leaving.js").leaving>} leave
 */
export function playerDialog(page, leave) {
  const { session } = page;
  let seat = 0;

  onPress("#player-throw", () => takeTurnOf(page, seat));
  onPress("#player-away", () => leave(seat, "leave"));
  onPress("#player-remove", () => leave(seat, "remove"));
  onPress("#player-withdraw", () => session.act({ type: "withdraw", seat }));
  onPress("#player-back", () => {
    const { away, autoplay } = session.row(seat);
    if (autoplay) session.act({ type: "autoplay", seat, on: false });
    if (away) session.act({ type: "return", seat });
  });
  onSubmit("#rename-form", async () => {
    const { refusal } = await session.send({
      type: "rename",
      seat,
      name: find("#new-name", HTMLInputElement).value,
    });
    if (refusal) find("#rename-problem").textContent = refusal.message;
    else closeDialogs();
  });

  return (/** @type {number} */ chosen) => {
    const { table, isHost } = session;
    const row = session.row(chosen);
    const inLobby = table.status === "lobby";
    seat = chosen;
    find("#player-dialog-title").replaceChildren(nameplate(row));
    find("#new-name", HTMLInputElement).value = row.name;
    find("#rename-problem").textContent = "";
    find("#rename-form").hidden = !isHost && !(inLobby && table.settings.names === "typed");
    find("#moving-help").hidden = table.settings.names !== "typed";
    find("#player-withdraw").hidden = isHost || !inLobby;
    find("#player-throw").hidden = !table.turns.has(seat) || Boolean(row.bot);
    find("#player-throw").textContent = table.real_dice
      ? t("Enter their turn")
      : t("Throw for them");
    find("#player-away").hidden = row.away;
    find("#player-back").hidden = !row.away && !row.autoplay;
    for (const setUp of additions) setUp(seat);
    openDialog("player-dialog");
  };
}
