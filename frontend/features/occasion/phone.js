// Puts first in the menu what the occasion needs. templates/play/menu.html says which that is.

import { find } from "../../ui/find.js";

/** @type {import("../../play/types.js").View} */
function firstEntriesView({ session }) {
  const entries = Array.from(find("#menu").querySelectorAll("[data-first]"), (entry) => {
    const placeBehindMore = new Text();
    entry.before(placeBehindMore);
    return { entry, placeBehindMore };
  });
  let arrangedFor = "";

  find("#menu").addEventListener("close", () => find("#menu-more").removeAttribute("open"));

  return ({ occasion }) => {
    const reader = session.isHost ? occasion.kind : "guest";
    if (reader === arrangedFor) return;
    arrangedFor = reader;
    for (const { entry, placeBehindMore } of entries) {
      if (entry.matches(`[data-first~="${reader}"]`)) find("#menu-first").append(entry);
      else placeBehindMore.after(entry);
    }
  };
}

export const VIEWS = [firstEntriesView];
