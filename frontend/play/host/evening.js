// The host's hand in the evening: its title, and its end.

import { rest } from "../../ui/taps.js";
import { field, onPress, part } from "../elements.js";

// The way back comes up under the finger that ended the evening.
const APPLAUSE_MS = 1500;

/** @type {import("../types.js").View} */
export function eveningDeskView({ session }) {
  const title = field("title");
  let shown = "";

  onPress("crown", () => {
    rest(part("play-on"), APPLAUSE_MS);
    session.act({ type: "crown" });
  });
  onPress("play-on", async () => {
    if (await session.act({ type: "crown", on: false })) part("crown").focus();
  });
  title.addEventListener("change", async () => {
    const same = title.value.trim() === session.table.evening.title;
    const outcome = same ? null : await session.send({ type: "title", title: title.value });
    part("title-problem").textContent = outcome?.refusal?.message ?? "";
  });

  return ({ evening }) => {
    part("crown").hidden = evening.podium.length > 0 || evening.games < 2;
    if (evening.title !== shown) title.value = evening.title;
    shown = evening.title;
  };
}
