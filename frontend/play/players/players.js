// The card of players: which rows it lists, as seats in the lobby and as the sheet from then on.

import { TableLink } from "../../core/table-link.js";
import { number, ordinal, t } from "../../core/words.js";
import { element } from "../../ui/dom.js";
import { drawList, put } from "../../ui/drawing.js";
import { find, onPress } from "../../ui/find.js";
import { finder } from "./finder.js";
import { playerLabel } from "./label.js";
import { leaving } from "./leaving.js";
import { playerDialog } from "./player-dialog.js";
import { CRAMPED, drawSheet } from "./score-table.js";
import { drawSeats } from "./seat-list.js";

/** @import { Table } from "../../core/table.js" */

const PAGE = 30;
// At the end a phone fetches everyone's row, unless all the phones together would swamp the server.
const LARGEST_FETCHED = 100;

/** @type {import("../types.js").View} */
export function playersView(page) {
  const { session, redraw } = page;
  const leave = leaving(page);
  const openPlayer = playerDialog(page, leave);
  const onePage = finder({ search: "#find", more: "#show-more" }, PAGE, page);
  /** @type {{version: number, whole: Table | null, link?: TableLink}} */
  let final = { version: 0, whole: null };

  /** The table with everyone's row, if this device has it. @param {Table} table */
  function wholeOf(table) {
    if (table.isWhole) return table;
    if (table.status !== "finished" || table.standings.count > LARGEST_FETCHED) return null;
    if (final.version !== table.version) fetchFinal(table.version);
    return final.whole?.game === table.game ? final.whole : null;
  }

  /** @param {number} version */
  function fetchFinal(version) {
    final.link?.stop();
    const link = new TableLink(session.code, {
      onChange(whole) {
        link.stop();
        final.whole = whole;
        redraw();
      },
      onState() {},
      onEnd() {},
    });
    final = { version, whole: final.whole, link };
  }

  /** Rows that may be tapped in a hurry, or corrected, never change places. @param {Table} table */
  function inOrder(table) {
    if (table.status === "lobby") return table.players;
    const ranked = table.running
      ? !session.isHost && table.players.length > PAGE
      : !(session.isHost && table.real_dice);
    return ranked ? table.ranking().map(({ row }) => row) : table.entrants();
  }

  CRAMPED.addEventListener("change", redraw);
  onPress("#go-away", async () => {
    for (const { seat, away, autoplay } of session.localPlayers)
      if (!away && !autoplay && !(await leave(seat, "leave"))) return;
  });

  return (table) => {
    const inLobby = table.status === "lobby";
    const whole = wholeOf(table);
    const rows = onePage(inOrder(whole ?? table));
    const title = inLobby ? t("Players") : whole ? t("Score sheet") : t("Your sheet");
    find("#players").hidden = !session.isHost && !table.rows.size;
    find("#seats").hidden = !inLobby;
    find("#sheet").hidden = inLobby;
    put(find("#players-title"), inLobby && !whole ? t("Your seat") : title);
    put(find("#sheet-help"), rows.length ? help(table, session.isHost, Boolean(whole)) : "");
    if (inLobby) drawSeats(session, rows, openPlayer);
    else drawSheet(session, whole ?? table, rows, openPlayer);

    const here = session.localPlayers.some((row) => !row.away && !row.autoplay);
    find("#go-away").hidden = session.isHost || !here || !table.running;
    drawLeaders(table, table.standings.count > Math.min(PAGE, (whole ?? table).players.length));
    drawLate(whole ?? table, session.isHost ? openPlayer : null);
  };
}

/** @param {Table} table @param {boolean} isHost @param {boolean} whole */
function help({ status, real_dice, settings: { names } }, isHost, whole) {
  if (!isHost && names !== "typed") return "";
  if (isHost && names === "listed" && status === "lobby")
    return t("Tap a name to free a seat that was taken by mistake, or to mark someone away.");
  if (!isHost)
    return status === "lobby" && !whole ? t("Tap your name to change it, or leave.") : "";
  return real_dice && status !== "lobby"
    ? t("Tap a score to correct it, or a name to mark someone away.")
    : t("Tap a name to mark someone away, rename or remove them.");
}

/** For a sheet that does not show everyone at a glance. @param {Table} table @param {boolean} wanted */
function drawLeaders({ standings }, wanted) {
  const leaders = wanted ? standings.leaders.filter((row) => row.total) : [];
  find("#leaders").hidden = !leaders.length;
  drawList(find("#leader-list"), "li", leaders, (row) => [
    element("span", { class: "quiet" }, ordinal(row.place)),
    playerLabel(row, {}, null),
    element("b", {}, number(row.total)),
  ]);
}

/**
 * Those who came after the end are no part of the result.
 * @param {Table} table @param {((seat: number) => void) | null} onOpen
 */
function drawLate(table, onOpen) {
  const late = table.result ? table.players.filter((row) => row.unplaced).slice(0, PAGE) : [];
  find("#late").hidden = !late.length;
  drawList(find("#late-list"), "li", late, (row) => playerLabel(row, {}, onOpen));
}
