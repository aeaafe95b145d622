// The host's hand in the evening: its title, and its end.

import { find, onPress } from "../../ui/find.js";
import { rest } from "../../ui/taps.js";

// The way back comes up under the finger that ended the evening.
const APPLAUSE_MS = 1500;

/** @type {import("../../play/types.js").View} */
function eveningHostView({ session }) {
  const title = find("#title", HTMLInputElement);
  let shown = "";

  onPress("#crown", () => {
    rest(find("#play-on"), APPLAUSE_MS);
    session.act({ type: "crown" });
  });
  onPress("#play-on", async () => {
    if (await session.act({ type: "crown", on: false })) find("#crown").focus();
  });
  title.addEventListener("change", async () => {
    const same = title.value.trim() === session.table.settings.title;
    const outcome = same ? null : await session.send({ type: "configure", title: title.value });
    find("#title-problem").textContent = outcome?.refusal?.message ?? "";
  });

  return ({ evening, settings }) => {
    find("#crown").hidden = evening.podium.length > 0 || evening.games < 2;
    if (settings.title !== shown) title.value = settings.title;
    shown = settings.title;
  };
}

export const VIEWS = [eveningHostView];
