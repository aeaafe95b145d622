// The list of names. Each row is a seat, named or not, but for the last, which offers another.

import { isNamed } from "../browser/line-up.js";
import { t } from "../core/words.js";
import { element } from "../ui/dom.js";
import { find, stamp } from "../ui/find.js";
import { avatar } from "../ui/players.js";

/** @import { Seat } from "../browser/line-up.js" */
/** @typedef {{seat: Seat, item: HTMLElement, input: HTMLInputElement}} Row */

export class Names {
  /**
   * @param {HTMLElement} list
   * @param {() => void} onChange Called after each change, other than by `show`.
   */
  constructor(list, onChange) {
    this.list = list;
    this.onChange = onChange;
    /** @type {Row[]} */
    this.rows = [];
    this.problem = element("p", { class: "problem", id: "name-problem", role: "alert" });
  }

  get seats() {
    return this.rows.slice(0, -1).map((row) => row.seat);
  }

  /** @param {Seat[]} seats */
  show(seats) {
    this.list.textContent = "";
    this.rows = [];
    for (const seat of [...seats, { name: "" }]) this.addRow(seat);
    this.number();
  }

  /**
   * Seats a class list in place of any earlier one, after those whose names were typed.
   * @param {Seat[]} pupils
   */
  seatClass(pupils) {
    const listed = new Set(pupils.map((pupil) => pupil.name));
    const typed = this.seats.filter((seat) => isNamed(seat) && !seat.listed);
    this.show([...typed.filter((seat) => !listed.has(seat.name.trim())), ...pupils]);
    this.onChange();
  }

  /**
   * What a seat is called at the table.
   * @param {Seat} seat
   */
  nameOf(seat) {
    return seat.name.trim() || this.rowOf(seat).input.placeholder;
  }

  /**
   * Shows beside a seat's field why its name was refused.
   * @param {Seat} seat
   * @param {string} reason
   */
  blame(seat, reason) {
    const { item, input } = this.rowOf(seat);
    this.acquit();
    this.problem.textContent = reason;
    item.append(this.problem);
    input.setAttribute("aria-invalid", "true");
    input.setAttribute("aria-describedby", this.problem.id);
    input.focus();
    this.problem.scrollIntoView({ block: "nearest" });
  }

  /** @private */
  acquit() {
    const blamed = this.list.querySelector("[aria-invalid]");
    if (!blamed) return;
    blamed.removeAttribute("aria-invalid");
    blamed.removeAttribute("aria-describedby");
    this.problem.remove();
  }

  /** @private @param {Seat} seat */
  rowOf(seat) {
    return this.rows.find((row) => row.seat === seat) || this.rows[0];
  }

  /** @private @param {Seat} seat */
  addRow(seat) {
    const item = stamp("#name-row");
    const row = { seat, item, input: find("input", HTMLInputElement, item) };
    row.input.value = seat.name;
    row.input.addEventListener("input", () => this.edited(row));
    row.input.addEventListener("keydown", (event) => this.pressed(row, event));
    find(".drop", HTMLElement, item).addEventListener("click", () => this.drop(row));
    find(".add", HTMLElement, item).addEventListener("click", () => {
      this.edited(row);
      this.focusButton(this.rows.length - 1);
    });
    this.rows.push(row);
    this.list.append(item);
  }

  /** @private @param {Row} row */
  edited(row) {
    this.acquit();
    row.seat.name = row.input.value;
    if (row === this.rows[this.rows.length - 1]) {
      this.addRow({ name: "" });
      this.number();
    }
    this.onChange();
  }

  /** @private @param {Row} row */
  drop(row) {
    const index = this.rows.indexOf(row);
    this.acquit();
    this.rows.splice(index, 1);
    row.item.remove();
    this.number();
    this.focusButton(index);
    this.onChange();
  }

  /**
   * A button takes the focus, since a field would bring up a phone's keyboard.
   * @private @param {number} index
   */
  focusButton(index) {
    const button = index < this.rows.length - 1 ? ".drop" : ".add";
    find(button, HTMLElement, this.rows[index].item).focus();
  }

  /**
   * Enter goes on to the next name, and only from the last row to Start.
   * @private @param {Row} row @param {KeyboardEvent} event
   */
  pressed(row, event) {
    const next = this.rows[this.rows.indexOf(row) + 1];
    if (event.key !== "Enter" || event.isComposing || !next) return;
    event.preventDefault();
    next.input.focus();
  }

  /** @private */
  number() {
    this.rows.forEach(({ item, input }, index) => {
      const number = index + 1;
      const slots = { number: String(number) };
      const label = number < this.rows.length ? t("Player {number}", slots) : t("Another name");
      if (input.placeholder === label && item.dataset.number === slots.number) return;
      item.dataset.number = slots.number;
      input.placeholder = label;
      input.setAttribute("aria-label", label);
      const drop = find(".drop", HTMLElement, item);
      drop.setAttribute("aria-label", t("Remove player {number}", slots));
      find(".avatar", Element, item).replaceWith(avatar(number));
    });
  }
}
