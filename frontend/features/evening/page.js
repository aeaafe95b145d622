// The standings' page: printing it, its date in the reader's own time zone, and for the host which
// games count.

import { myTable } from "../../browser/my-tables.js";
import { call } from "../../core/api.js";
import { locale } from "../../core/words.js";
import { find } from "../../ui/find.js";

const DAY = new Intl.DateTimeFormat(locale, { dateStyle: "long" });
const sheet = find("#findings");
const { code } = sheet.dataset;
const { host } = myTable(code);

function writeDates() {
  for (const time of sheet.querySelectorAll("time"))
    if (!time.textContent) time.textContent = DAY.format(Number(time.dataset.seconds) * 1000);
}

/** The sheet follows the table, and so shows the change by itself. @param {Event} click */
function strike({ target }) {
  if (!(target instanceof HTMLButtonElement)) return;
  const struck = !find(`#game-${target.value}`).classList.contains("struck");
  const body = { type: "strike", number: Number(target.value), struck };
  call(`tables/${code}/actions`, { token: host, body }).catch(({ error, message }) => {
    if (error !== "no_change") find("#problem").textContent = message;
  });
}

sheet.classList.toggle("hosting", Boolean(host));
sheet.addEventListener("click", strike);
new MutationObserver(writeDates).observe(sheet, { childList: true, subtree: true });
find("#print").addEventListener("click", () => print());
