// Behind More: links to each game's printed sheet, spreadsheets and record.

import { siteUrl } from "../../core/api.js";
import { t } from "../../core/words.js";
import { put } from "../../ui/drawing.js";
import { find, onPress } from "../../ui/find.js";

/** @type {import("../types.js").View} */
export function exportsView({ session: { code }, redraw }) {
  let askedFor = false;

  find("#games").addEventListener("change", redraw);
  onPress("#show-exports", () => {
    askedFor = true;
    redraw();
    find("#afterwards", HTMLDetailsElement).open = true;
    find("#print-sheet").focus();
  });

  return (table) => {
    const begun = table.status === "lobby" ? table.game - 1 : table.game;
    find("#afterwards").hidden = !askedFor && find("#result").hidden;
    find("#show-exports").hidden = !begun;
    find("#game-choice").hidden = table.game < 2;
    const newestFirst = Array.from({ length: begun }, (_, back) => begun - back);
    put(
      find("#games"),
      newestFirst.map((game) => new Option(t("Game {game}", { game }), String(game))),
    );
    const game = find("#games", HTMLSelectElement).value;
    const record = siteUrl(`api/tables/${code}/games/${game}`);
    find("#print-sheet").setAttribute("href", siteUrl(`sheet?table=${code}&game=${game}`));
    find("#check-dice").setAttribute("href", siteUrl(`${code}/fair?game=${game}`));
    find("#sheet-csv").setAttribute("href", `${record}.csv`);
    find("#throws-csv").setAttribute("href", `${record}/throws.csv`);
    find("#record").setAttribute("href", record);
    find("#record").setAttribute("download", `chicago-${code}-${game}.json`);
  };
}
