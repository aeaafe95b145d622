// The link, and its QR code, with which one phone takes all of a team's seats.

import { siteUrl } from "../../core/api.js";
import { t } from "../../core/words.js";
import { openDialog } from "../../ui/dialogs.js";
import { say } from "../../ui/say.js";
import { drawWords } from "../drawing.js";
import { field, onPress, part } from "../elements.js";

/** @import { Table } from "../../core/table.js" */
/** @import { teamsOf } from "../../core/teams.js" */

/** @param {import("../session.js").Session} session */
export function handingOver(session) {
  let onOffer = -1;

  /** @param {number} colour @param {string} team */
  function offer(colour, team) {
    /** @param {{token: string, url: string | null, qr: string | null}} link */
    function show({ token, url, qr }) {
      onOffer = colour;
      drawWords(part("team-phone-dialog-title"), say("Hand {team} to one phone", { team }));
      field("team-link").value = url ?? siteUrl(`${session.code}#team=${token}`);
      part("team-qr").hidden = !qr;
      if (qr) part("team-qr").setAttribute("src", `data:image/svg+xml,${encodeURIComponent(qr)}`);
      drawWords(part("team-taken"), "");
      openDialog("team-phone-dialog");
    }
    session.ask("pages", "/team-links", { body: { team } }).then(show, (refusal) => {
      part("team-problem").textContent = refusal.message;
    });
  }

  /** @param {Table} table @param {ReturnType<typeof teamsOf>} teams */
  function draw({ status, order }, teams) {
    const people = teams
      .find(({ colour }) => colour === onOffer)
      ?.players.filter((row) => !row.bot);
    const taken = people?.length && people.every((row) => row.phone);
    drawWords(part("team-taken"), taken ? t("Everyone in this team is on a phone.") : "");
    part("team-order-tip").hidden = status !== "lobby" || order === "together";
  }

  onPress("teams-together", () => session.act({ type: "order", order: "together" }));
  return { offer, draw };
}
