// Those whom the host has removed, and the way back in.

import { t } from "../../core/words.js";
import { button, drawList } from "../../ui/drawing.js";
import { find } from "../../ui/find.js";
import { nameplate } from "../../ui/players.js";
import { finder } from "../players/finder.js";
import { letBackIn } from "../players/leaving.js";

const PAGE = 30;

/** @type {import("../types.js").View} */
export function removedView(page) {
  const onePage = finder({ search: "#find-removed", more: "#more-removed" }, PAGE, page);

  return (table) => {
    const removed = [...table.rows.values()].filter((row) => row.removed && !row.withdrawn);
    find("#removed").hidden = !removed.length;
    drawList(find("#removed-list"), "li", onePage(removed), (row) => [
      nameplate(row),
      button(`back-${row.seat}`, () => letBackIn(page, row.seat), {}, t("Let back in")),
    ]);
  };
}
