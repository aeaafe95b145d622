// The score sheet. A cell that the host may correct is a button, for scorekeeper/corrections.js.

import { targetWord } from "../../core/wording/rules.js";
import { number, t } from "../../core/words.js";
import { element } from "../../ui/dom.js";
import { drawList, put } from "../../ui/drawing.js";
import { find } from "../../ui/find.js";
import { tint } from "../../ui/players.js";
import { playerLabel } from "./label.js";

/** @import { Table } from "../../core/table.js" */
/** @import { Player } from "../../core/types.js" */
/** @import { Session } from "../session.js" */

const ROOMY_ROWS = 8;
const DOUBLE_TAP_MS = 400;
// What one line of cells has room for.
const MOST_ROUNDS = 13;
const MOST_POINTS = 99;

/** Where the cells of one line would be too small to tap. */
export const CRAMPED = matchMedia("(max-width: 66rem), (pointer: coarse)");

/**
 * @param {Session} session
 * @param {Table} table
 * @param {Player[]} rows
 * @param {(seat: number) => void} openPlayer
 */
export function drawSheet(session, table, rows, openPlayer) {
  const { isHost } = session;
  const lines = rows.map((row) => ({
    seat: row.seat,
    row,
    open: table.turns.get(row.seat)?.round,
    tags: {
      leads: table.status === "playing" && row.total > 0 && table.placeOf(row) === 1,
      playoff: table.running && Boolean(row.contender),
    },
    mayOpen: !row.removed && (isHost || session.playsHere(row)),
    correctable: row.scores.map(
      (_, index) => isHost && Boolean(row.correctable?.includes(index + 1)),
    ),
  }));

  drawHead(table);
  const { rounds } = table.rules;
  const crowded = rounds.length > MOST_ROUNDS || rounds.some(({ points }) => points > MOST_POINTS);
  const tapped = isHost && table.real_dice && CRAMPED.matches;
  find("#sheet").classList.toggle("wrapped", crowded || tapped);
  find("#sheet").classList.toggle("roomy", rows.length <= ROOMY_ROWS);
  const drawn = drawList(find("#sheet-rows"), "tr", lines, (line) => [
    element(
      "th",
      { scope: "row" },
      playerLabel(line.row, line.tags, line.mayOpen ? openPlayer : null),
    ),
    ...line.correctable.map((may, index) => cell(table, line.row, index + 1, line.open, may)),
    element("td", { class: "total" }, number(line.row.total)),
  ]);
  drawn.forEach((tr, index) => {
    tint(tr, lines[index].row).classList.toggle("up", Boolean(lines[index].open));
  });
}

/** @param {Table} table */
function drawHead(table) {
  const { rounds, vocabulary } = table.rules;
  find("#sheet").style.setProperty("--rounds", String(rounds.length));
  put(
    find("#sheet-key"),
    vocabulary === "point"
      ? t("The small number is the round’s point.")
      : t("The small number is the round’s target."),
  );
  put(find("#sheet-head"), [
    element("th", { scope: "col", "aria-label": t("Player") }, targetWord(table)),
    ...rounds.map(({ target }, index) => {
      const round = index + 1;
      const label =
        vocabulary === "point"
          ? t("Round {round}, point {target}", { round, target })
          : t("Round {round}, target {target}", { round, target });
      const now = round === table.round && "now";
      return element("th", { scope: "col", "aria-label": label, title: label, class: now }, target);
    }),
    element("th", { scope: "col", class: "total" }, t("Total")),
  ]);
}

/**
 * @param {Table} table
 * @param {Player} row
 * @param {number} round
 * @param {number | undefined} open The round of their open turn.
 * @param {boolean} correctable
 */
function cell(table, { seat, name, scores }, round, open, correctable) {
  const points = scores[round - 1];
  const text = points === null ? "" : number(points);
  const look = {
    class: ["score", points && "hit", round === open && "open"].filter(Boolean).join(" "),
    "data-target": table.roundRules(round).target,
  };
  if (!correctable) return element("td", {}, element("span", look, text));
  // Translators: A score that is not filled in.
  const values = { name, round, points: text || t("blank") };
  const attributes = {
    ...look,
    type: "button",
    "data-key": `cell-${seat}-${round}`,
    "data-round": round,
    "data-once": DOUBLE_TAP_MS,
    "aria-label": points
      ? t("{name}, round {round}: {points}. Change to a miss", values)
      : t("{name}, round {round}: {points}. Change to a hit", values),
  };
  return element("td", {}, element("button", attributes, text));
}
