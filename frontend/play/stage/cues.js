// Telling those who are not looking: a screen reader, the tab's title, a chime and a buzz.

import { withTarget } from "../../core/wording/rules.js";
import { t } from "../../core/words.js";
import { find } from "../../ui/find.js";
import { play } from "../../ui/sound.js";
import { headline } from "./verdict.js";
import { turnLine } from "./whose-turn.js";

/** @import { Table } from "../../core/table.js" */
/** @import { Turn } from "../../core/types.js" */
/** @import { Session } from "../session.js" */
/** @import { Shown } from "./reveal.js" */

const BUZZ_MS = [120, 60, 120];

/** @type {import("../types.js").View} */
export function cuesView({ session, hand, reveal }) {
  const title = document.title;
  let hadTurn = "";
  /** @type {Shown | null} */
  let heardPlay = null;
  let heardTurn = "";

  /** @param {Table} table */
  function announce(table) {
    const news = [];
    if (reveal.play && reveal.play !== heardPlay) news.push(describe(table, reveal.play));
    const turn = describeTurn(session, hand.turn);
    if (turn !== heardTurn) news.push(turn);
    [heardPlay, heardTurn] = [reveal.play, turn];
    if (news.length) find("#announcer").textContent = news.join(" ");
  }

  return (table) => {
    const { turn } = hand;
    const own = turn && session.isPersonal && session.playsHere(session.row(turn.seat));
    const hasTurn = own && !reveal.moment ? `${turn.seat} ${turn.round}` : "";
    if (hasTurn && hasTurn !== hadTurn) {
      play("turn");
      if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.(BUZZ_MS);
    }
    hadTurn = hasTurn;
    document.title = hasTurn ? t("Your turn! · {title}", { title }) : title;
    announce(table);
  };
}

/** @param {Table} table @param {Shown} thrown */
function describe(table, thrown) {
  const { name, dice } = thrown;
  const words = headline(table, thrown);
  const verdict = words.map((each) => each.textContent ?? each).join("");
  if (!dice) return t("{name}: {verdict}", { name, verdict });
  return t("{name}: {faces}. {verdict}", { name, faces: dice.join(", "), verdict });
}

/** @param {Session} session @param {Turn | null} turn */
function describeTurn(session, turn) {
  const { table } = session;
  const target = turn?.target ?? table.now.target;
  if (target === null || table.now.held) return "";
  // A count of those still to throw would be read out again at each of their throws.
  const [whose] = turn || table.order !== "together" ? turnLine(session, turn) : [""];
  return withTarget(table, typeof whose === "string" ? whose : String(whose.textContent), target);
}
