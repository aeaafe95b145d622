// Puts the table together from its views. A new one is a module, and a line in one of the lists.

import { t } from "../core/words.js";
import { keepAwake } from "../ui/awake.js";
import { showConnection } from "../ui/connection-notice.js";
import { closeDialogs, wireDialogs } from "../ui/dialogs.js";
import { wireKeys } from "../ui/keys.js";
import { batched, holdingStill } from "./drawing.js";
import { part } from "./elements.js";
import { championView } from "./evening/champion.js";
import { eveningView } from "./evening/standings.js";
import { Hand } from "./hand.js";
import { fetchLater, reloadWhenReachable } from "./loading.js";
import { invitationView } from "./lobby/invitation.js";
import { lobbyView } from "./lobby/lobby.js";
import { menuView } from "./menu.js";
import { playersView } from "./players/players.js";
import { exportsView } from "./result/exports.js";
import { resultView } from "./result/result.js";
import { reviewView } from "./result/review.js";
import { Session } from "./session.js";
import { clockView } from "./stage/clock.js";
import { coachView } from "./stage/coach.js";
import { cuesView } from "./stage/cues.js";
import { heldView } from "./stage/held.js";
import { pickerView } from "./stage/picker.js";
import { Reveal } from "./stage/reveal.js";
import { stageView } from "./stage/stage.js";
import { standingView } from "./stage/standing.js";
import { throwView } from "./stage/throw.js";
import { whoseTurnView } from "./stage/whose-turn.js";
import { newcomersView } from "./teams/newcomers.js";
import { teamPlacesView } from "./teams/places.js";

/** @import { Joining } from "./join/joining.js" */
/** @import { Tokens } from "./tokens.js" */
/** @import { View } from "./types.js" */

/** Everybody's, in the order in which they are drawn. */
const VIEWS = [
  lobbyView,
  invitationView,
  menuView,
  playersView,
  teamPlacesView,
  newcomersView,
  stageView,
  heldView,
  whoseTurnView,
  pickerView,
  coachView,
  throwView,
  clockView,
  standingView,
  resultView,
  championView,
  eveningView,
  reviewView,
  exportsView,
  cuesView,
];

/** Those that a player needs to go on with a turn, and that tell nobody's score. */
const OF_THE_TURN = [
  stageView,
  whoseTurnView,
  pickerView,
  coachView,
  throwView,
  clockView,
  cuesView,
];

/**
 * Views that are fetched only by the devices that need them.
 * @type {{name: string, isFor: (session: Session) => boolean, script: () => Promise<{VIEWS: View[]}>}[]}
 */
const EXTRAS = [
  { name: "host", isFor: (session) => session.isHost, script: () => import("./host/host.js") },
  {
    name: "scorekeeper",
    isFor: (session) => session.hasTable && session.table.real_dice,
    script: () => import("./scorekeeper/scorekeeper.js"),
  },
];

/**
 * Gives the function to call at first, and whenever the device's tokens have changed.
 * @param {Tokens} tokens
 * @param {Joining} joining
 */
export function openTable(tokens, joining) {
  const session = new Session(tokens, {
    onChange(table, news) {
      joining.hear(table);
      fetchExtras();
      hand.update();
      reveal.take(news);
    },
    onState: (state) => showConnection(part("offline"), state),
    onEnd: showEnd,
    onSeatLost: () => joining.draw(),
  });
  const hand = new Hand(session, redraw);
  const reveal = new Reveal(session, hand, batched(redraw));
  const page = { session, tokens, hand, reveal, joining, redraw };
  const drawings = VIEWS.map((view) => view(page));
  const extras = new Set(EXTRAS);
  let underWay = 0;

  function fetchExtras() {
    for (const extra of extras) {
      if (!extra.isFor(session)) continue;
      extras.delete(extra);
      underWay += 1;
      fetchLater(extra.name, extra.script()).then((loaded) => {
        if (!loaded) return reloadWhenReachable();
        drawings.push(...loaded.VIEWS.map((view) => view(page)));
        underWay -= 1;
        redraw();
      });
    }
  }

  // While dice tumble, here or on the TV, nothing that is drawn gives the result away.
  const steadily = holdingStill(part("players"));
  function redraw() {
    if (!session.hasTable || underWay || reveal.withheld === "anything") return;
    const { table } = session;
    if (reveal.withheld) {
      for (const view of OF_THE_TURN) drawings[VIEWS.indexOf(view)](table);
      return;
    }
    document.body.dataset.role = session.isHost ? "host" : "guest";
    document.body.dataset.version = String(table.version);
    part("open-menu").hidden = false;
    steadily(() => {
      for (const draw of drawings) draw(table);
    });
  }

  wireDialogs();
  wireKeys();
  keepAwake();
  return () => {
    fetchExtras();
    session.follow(joining.isAsking);
    if (session.hasTable) joining.hear(session.table);
  };
}

/** @param {string} reason */
function showEnd(reason) {
  closeDialogs();
  part("gone-reason").textContent =
    {
      no_such_seat: t("Your seat is not at this table any more."),
      table_closed: t(
        "This table has been idle for a day. Its host or a player can open it again.",
      ),
    }[reason] ?? t("This table has been deleted.");
  part("gone").hidden = false;
  for (const id of ["table", "open-menu", "offline"]) part(id).hidden = true;
}
