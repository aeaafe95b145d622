// Puts the table together from its own views and from those of the features.

import { t } from "../core/words.js";
import { WaitingForTv } from "../features/show/waiting.js";
import { keepAwake } from "../ui/awake.js";
import { closeDialogs, wireDialogs } from "../ui/dialogs.js";
import { batched, holdingStill } from "../ui/drawing.js";
import { find } from "../ui/find.js";
import { wireKeys } from "../ui/keys.js";
import { FEATURES } from "./features.js";
import { Hand } from "./hand.js";
import { invitationView } from "./lobby/invitation.js";
import { lobbyView } from "./lobby/lobby.js";
import { menuView } from "./menu.js";
import { playersView } from "./players/players.js";
import { exportsView } from "./result/exports.js";
import { resultView } from "./result/result.js";
import { reviewView } from "./result/review.js";
import { Session } from "./session.js";
import { showOnTvView } from "./show-on-tv.js";
import { clockView } from "./stage/clock.js";
import { coachView } from "./stage/coach.js";
import { cuesView } from "./stage/cues.js";
import { pickerView } from "./stage/picker.js";
import { Reveal } from "./stage/reveal.js";
import { stageView } from "./stage/stage.js";
import { standingView } from "./stage/standing.js";
import { throwView } from "./stage/throw.js";
import { whoseTurnView } from "./stage/whose-turn.js";

/** @import { Joining } from "../features/guests/joining.js" */
/** @import { Tokens } from "./tokens.js" */

const OF_THE_STAGE = [stageView, whoseTurnView, pickerView, coachView, throwView, clockView];

/** Everybody's, in the order in which they are drawn. */
const VIEWS = [
  lobbyView,
  invitationView,
  menuView,
  showOnTvView,
  playersView,
  ...OF_THE_STAGE,
  standingView,
  resultView,
  reviewView,
  exportsView,
  ...FEATURES.flatMap((feature) => feature.VIEWS),
  cuesView,
];

/** Those that a player needs to go on with a turn, and that tell nobody's score. */
const OF_THE_TURN = [...OF_THE_STAGE, cuesView];

/**
 * Gives the function to call at first, and whenever the device's tokens have changed.
 * @param {Tokens} tokens
 * @param {Joining} joining
 * @param {() => Promise<never>} onScriptLost
 */
export function openTable(tokens, joining, onScriptLost) {
  const session = new Session(tokens, {
    onChange(table, news) {
      joining.hear(table);
      addExtras();
      hand.update();
      waitingForTv.take(table, news);
      reveal.take(news);
    },
    onEnd: showEnd,
    onSeatLost: () => joining.draw(),
  });
  const hand = new Hand(session, redraw);
  const reveal = new Reveal(session, hand, batched(redraw));
  const waitingForTv = new WaitingForTv(redraw);
  const page = { session, hand, reveal, redraw };
  const drawings = VIEWS.map((view) => view(page));
  const extras = new Set();
  let underWay = 0;

  function addExtras() {
    if (session.isHost) addOnce("FOR_THE_HOST");
    if (session.hasTable && session.table.real_dice) addOnce("FOR_REAL_DICE");
  }

  /** Views that only some devices have. @param {keyof typeof import("./extras.js")} group */
  async function addOnce(group) {
    if (extras.has(group)) return;
    extras.add(group);
    underWay += 1;
    const groups = await import("./extras.js").catch(onScriptLost);
    drawings.push(...groups[group].map((view) => view(page)));
    underWay -= 1;
    redraw();
  }

  // While dice tumble, here or on the TV, nothing that is drawn gives the result away.
  const steadily = holdingStill(find("#players"));
  function redraw() {
    if (!session.hasTable || underWay || reveal.withheld === "anything") return;
    const { table } = session;
    if (reveal.withheld || waitingForTv.isOn) {
      for (const view of OF_THE_TURN) drawings[VIEWS.indexOf(view)]?.(table);
      waitingForTv.draw();
      return;
    }
    waitingForTv.draw();
    document.body.dataset.role = session.isHost ? "host" : "guest";
    document.body.dataset.version = String(table.version);
    find("#open-menu").hidden = false;
    steadily(() => {
      for (const draw of drawings) draw?.(table);
    });
  }

  wireDialogs();
  wireKeys();
  keepAwake();
  return () => {
    addExtras();
    session.follow(joining.isAsking);
    if (session.hasTable) joining.hear(session.table);
  };
}

/** Lets the features follow links of their own. @param {Tokens} tokens */
export async function readAddress(tokens) {
  for (const feature of FEATURES) await feature.readAddress?.(tokens);
}

/** @param {string} reason */
function showEnd(reason) {
  closeDialogs();
  find("#gone-reason").textContent =
    {
      no_such_seat: t("Your seat is not at this table any more."),
      table_closed: t(
        "This table has been idle for a day. Its host or a player can open it again.",
      ),
    }[reason] ?? t("This table has been deleted.");
  find("#gone").hidden = false;
  for (const id of ["#table", "#open-menu", "#offline"]) find(id).hidden = true;
}
