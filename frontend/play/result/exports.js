// Links to each game's printed sheet, spreadsheets and record.

import { siteUrl } from "../../core/api.js";
import { t } from "../../core/words.js";
import { drawOnce } from "../drawing.js";
import { field, onPress, part } from "../elements.js";

/** @type {import("../types.js").View} */
export function exportsView({ session: { code }, redraw }) {
  let askedFor = false;

  part("games").addEventListener("change", redraw);
  onPress("show-exports", () => {
    askedFor = true;
    redraw();
    part("print-sheet").focus();
  });

  return (table) => {
    const begun = table.status === "lobby" ? table.game - 1 : table.game;
    part("exports").hidden = !askedFor && part("result").hidden;
    part("show-exports").hidden = !begun;
    part("game-choice").hidden = table.game < 2;
    drawOnce(part("games"), begun, (latest) =>
      Array.from({ length: latest }, (_, back) => {
        const game = latest - back;
        return new Option(t("Game {game}", { game }), String(game));
      }),
    );
    const game = field("games").value;
    const record = siteUrl(`api/tables/${code}/games/${game}`);
    part("print-sheet").setAttribute("href", siteUrl(`sheet?table=${code}&game=${game}`));
    part("sheet-csv").setAttribute("href", `${record}.csv`);
    part("throws-csv").setAttribute("href", `${record}/throws.csv`);
    part("record").setAttribute("href", record);
    part("record").setAttribute("download", `chicago-${code}-${game}.json`);
  };
}
