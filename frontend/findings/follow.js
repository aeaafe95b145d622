// Keeps the findings of templates/findings/frame.html up with the table.

import { tokenFor } from "../browser/my-tables.js";
import { platform } from "../core/platform.js";
import { TableLink } from "../core/table-link.js";
import { t } from "../core/words.js";
import { keepAwake } from "../ui/awake.js";
import { fill } from "../ui/dom.js";
import { find } from "../ui/find.js";
import { followFindings } from "./findings.js";

const findings = find("#findings");
const problem = find("#problem");
const { code = "", subject } = findings.dataset;
const token = tokenFor(code);
const path = () => `pages/${code}/${subject}${location.search}`;
const refresh = followFindings(findings, problem, path, token);

/** Someone who is checking a game stays with it, through a rematch and a reload. */
function stayWith(/** @type {number} */ game) {
  const address = new URL(location.href);
  if (address.searchParams.has("game")) return;
  address.searchParams.set("game", String(game));
  history.replaceState(null, "", address.href);
}

keepAwake();
new TableLink(code, {
  token,
  onChange({ game }) {
    if (subject === "fair") stayWith(game);
    refresh();
  },
  onState(state) {
    const offline = platform.alone
      ? t("One moment")
      : t("The server cannot be reached, so this may be out of date. Trying again…");
    const isLost = state === "offline" || state === "stuck";
    fill(problem, isLost ? offline : state === "connecting" ? t("Connecting…") : "");
  },
  onEnd(reason) {
    const idle = t("This table has been idle for a day. Its host or a player can open it again.");
    fill(findings);
    fill(problem, reason === "table_closed" ? idle : t("This table no longer exists."));
  },
});
