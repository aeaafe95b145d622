// The standings' page: printing it, and its date in the reader's own time zone.

import { locale } from "../../core/words.js";
import { find } from "../../ui/find.js";

const DAY = new Intl.DateTimeFormat(locale, { dateStyle: "long" });
const sheet = find("#findings");

function writeDates() {
  for (const time of sheet.querySelectorAll("time"))
    if (!time.textContent) time.textContent = DAY.format(Number(time.dataset.seconds) * 1000);
}

new MutationObserver(writeDates).observe(sheet, { childList: true, subtree: true });
find("#print").addEventListener("click", () => print());
