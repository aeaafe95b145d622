// Throwing for the player whom the table waits for.

import { put } from "../../ui/drawing.js";
import { find, onPress } from "../../ui/find.js";
import { say } from "../../ui/say.js";
import { takeTurnOf } from "../players/leaving.js";

/** @type {import("../types.js").View} */
export function standInView(page) {
  const { hand } = page;
  let seat = 0;

  onPress("#stand-in", () => hand.resting || takeTurnOf(page, seat));

  return (table) => {
    const awaited = hand.turn
      ? null
      : table.players.find((row) => table.awaits(row.seat) && !row.bot && !row.autoplay);
    find("#stand-in").hidden = !awaited;
    if (!awaited) return;
    seat = awaited.seat;
    put(find("#stand-in"), say("Throw for {name}", { name: awaited.name }));
  };
}
