// One tap by the host turns a cell from hit to miss or back. A notice says so, and can put it back.

import { t } from "../../core/words.js";
import { find } from "../../ui/find.js";
import { say } from "../../ui/say.js";
import { complain, report } from "../notice.js";

/** @import { Correction } from "../../core/types.js" */

/** @type {import("../types.js").View} */
export function correctionsView({ session }) {
  /** @param {number} seat @param {number} round */
  async function correct(seat, round) {
    const hit = !session.row(seat).scores[round - 1];
    if (!(await session.act({ type: "mark", seat, round, hit }))) return;
    const made = session.table.host?.correction;
    if (made) report(describe(made), { label: t("Put back"), act: () => putBack(made) });
  }

  /** @param {Correction} made */
  function putBack(made) {
    const { host, version } = session.table;
    if (JSON.stringify(host?.correction) === JSON.stringify(made))
      session.act({ type: "undo", version });
    else complain(t("More has been entered since. Tap the score to change it again."));
  }

  find("#sheet-rows").addEventListener("click", ({ target }) => {
    const cell = /** @type {Element} */ (target).closest("[data-round]");
    const seat = cell?.closest("tr")?.dataset.seat;
    if (cell) correct(Number(seat), Number(cell.getAttribute("data-round")));
  });
}

/** @param {Correction} correction */
function describe({ player: { name }, round, before, after }) {
  return before === null
    ? say("{name}, round {round}: the blank is now {after}.", { name, round, after })
    : say("{name}, round {round}: {before} is now {after}.", { name, round, before, after });
}
