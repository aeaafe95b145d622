// The home page: join a table, be its TV, set one up, or go back to one.

import { guardTaps } from "../ui/taps.js";
import { offerJoining } from "./join.js";
import { listTables } from "./past.js";
import { followRemote } from "./remote.js";
import { offerSetUp } from "./set-up.js";
import { offerTv } from "./tv-code.js";

guardTaps();
offerJoining();
offerTv();
followRemote();
const restoreSetUp = offerSetUp();
listTables(restoreSetUp);

for (const button of document.querySelectorAll("[data-close]")) {
  button.addEventListener("click", () => button.closest("dialog").close());
}

// Going back can restore the page as it was before the latest table was opened.
addEventListener("pageshow", ({ persisted }) => {
  if (!persisted) return;
  restoreSetUp();
  listTables(restoreSetUp);
});

// Another tab, or the loading of a file of games, has changed what this browser keeps.
addEventListener("storage", () => listTables(restoreSetUp));
