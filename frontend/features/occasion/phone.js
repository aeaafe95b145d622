// Shows first what the occasion needs. For the menu, templates/play/menu.html says what that is.

import { find } from "../../ui/find.js";

/** @type {import("../../play/types.js").View} */
function firstEntriesView({ session }) {
  const entries = Array.from(find("#menu").querySelectorAll("[data-first]"), (entry) => {
    const placeBehindMore = new Text();
    entry.before(placeBehindMore);
    return { entry, placeBehindMore };
  });

  find("#menu").addEventListener("close", () => find("#menu-more").removeAttribute("open"));

  return ({ occasion }) => {
    const reader = session.isHost ? occasion.kind : "guest";
    if (reader === document.body.dataset.reader) return;
    document.body.dataset.reader = reader;
    // A guest's result is their place, their award and the sheet, so the review goes behind More.
    find(session.isHost ? "#afterwards" : "#exports").before(find("#review"));
    for (const { entry, placeBehindMore } of entries) {
      if (entry.matches(`[data-first~="${reader}"]`)) find("#menu-first").append(entry);
      else placeBehindMore.after(entry);
    }
  };
}

export const VIEWS = [firstEntriesView];
