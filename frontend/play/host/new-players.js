// Seating a player at the host's device, or a bot.

import { addUnnamed } from "../../core/spare-names.js";
import { askForTeam } from "../../features/teams/newcomer.js";
import { find, onSubmit } from "../../ui/find.js";
import { play } from "../../ui/sound.js";
import { complain } from "../notice.js";

/** @type {import("../types.js").View} */
export function newPlayersView({ session }) {
  const typed = find("#add-name", HTMLInputElement);

  /** @param {string | null} bot @param {object} [where] */
  const addSpare = (bot, where) =>
    addUnnamed(
      (action) => session.send({ ...action, ...where }),
      session.table.players.length + 1,
      bot,
    );

  // The field empties at once, so that the next name can be typed while this one is on its way.
  onSubmit("#add-form", async () => {
    const name = typed.value;
    const where = await askForTeam(session.table, name);
    if (!where) return;
    typed.value = "";
    find("#add-problem").textContent = "";
    const { refusal } = await (name ? session.send({ ...where, name }) : addSpare(null, where));
    if (refusal) {
      find("#add-problem").textContent = refusal.message;
      typed.value ||= name;
    } else {
      play("join");
      if (session.table.status !== "lobby") typed.blur();
    }
  });

  for (const choice of document.querySelectorAll("[data-bot]")) {
    choice.addEventListener("click", async () => {
      const { refusal } = await addSpare(choice.getAttribute("data-bot"));
      if (refusal) complain(refusal.message);
    });
  }
}
