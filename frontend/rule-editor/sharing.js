// Rules on their way to other people: as a link, as a file, and back from a file.

import { linkTo, nameOf } from "../browser/own-rules.js";
import { call } from "../core/api.js";
import { t } from "../core/words.js";
import { copyLink } from "../ui/copy.js";
import { element } from "../ui/dom.js";

/** @import { OwnRules } from "../browser/own-rules.js" */

// Thirty rounds with every field written out take a twentieth of this.
const LARGEST_FILE = 100000;

const THIS_COMPUTER = /^(localhost|127(\.\d+){3}|\[::1\])$/;

export class Sharing {
  /** @param {(text: string) => void} onFile */
  constructor(onFile) {
    /** The home page, as other people reach it. */
    this.home = "";
    /** @type {HTMLInputElement} */
    this.link = element("input", { readonly: true, dir: "ltr" });
    this.link.addEventListener("focus", () => this.link.select());
    const copy = element("button", { type: "button" }, t("Copy the link"));
    this.copied = element("span", { role: "status", class: "quiet small" });
    copy.addEventListener("click", () => copyLink(this.link, this.copied));
    this.save = element("a", { class: "button" }, t("Save as a file"));
    this.odds = element("a", { class: "button subtle", target: "_blank" }, t("All the odds"));
    this.sheet = element("a", { class: "button subtle", target: "_blank" }, t("Print a sheet"));
    this.outward = element(
      "fieldset",
      { class: "stack" },
      element("label", { class: "field" }, t("A link to these rules"), this.link),
      element("div", { class: "row" }, copy, this.save, this.odds, this.sheet, this.copied),
    );
    this.element = element(
      "details",
      {},
      element("summary", {}, t("Share, save or open")),
      element("div", { class: "stack" }, this.outward, fileField(onFile)),
    );
  }

  /** The address at which the server's own computer sees it would lead a friend nowhere. */
  async findHome() {
    if (!THIS_COMPUTER.test(location.hostname)) return;
    const { site } = await call("pages/site").catch(() => ({}));
    if (site) this.home = `${site}/`;
  }

  /** @param {OwnRules | null} rules null while they cannot be played */
  offer(rules) {
    this.outward.hidden = !rules;
    this.copied.textContent = "";
    if (!rules) return;
    this.link.value = linkTo(this.home, rules);
    this.odds.href = linkTo("odds", rules);
    this.sheet.href = linkTo("sheet", rules);
    URL.revokeObjectURL(this.save.href);
    const text = `${JSON.stringify(rules, null, 2)}\n`;
    this.save.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    this.save.download = `${nameOf(rules)}.json`;
  }
}

/** @param {(text: string) => void} onFile */
function fileField(onFile) {
  /** @type {HTMLInputElement} */
  const input = element("input", { type: "file", accept: ".json,application/json" });
  input.addEventListener("change", () => {
    if (!input.files?.length) return;
    const reader = new FileReader();
    reader.addEventListener("loadend", () => onFile(String(reader.result)));
    reader.readAsText(input.files[0].slice(0, LARGEST_FILE));
    input.value = "";
  });
  return element("label", { class: "field" }, t("Open a file of rules"), input);
}
