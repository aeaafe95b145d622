// Taking a seat, by a typed name, a listed one or one that the table makes up, or asking the
// host for one's own again.
//
// The token is made here and kept before it is sent. So a join that is repeated, after a second tap,
// a lost answer or a reload, gives the same seat.

import { hostLinkToken } from "../../browser/big-screen.js";
import { keep, recall } from "../../browser/storage.js";
import { call, randomToken } from "../../core/api.js";
import { t } from "../../core/words.js";
import { find, onPress, onSubmit } from "../../ui/find.js";
import { play } from "../../ui/sound.js";
import { askWhichSeat, offerList } from "./offers.js";

/** @import { Refusal } from "../../core/api.js" */
/** @import { Table } from "../../core/table.js" */
/** @import { Tokens } from "../../play/tokens.js" */

/** @typedef {{name?: string, seat?: number, ask_first?: boolean}} Wish */
/** @typedef {Wish & {token: string, claim?: number}} Pending `claim`: the host was asked. */

const WATCHING = "#watch";

export class Joining {
  #tokens;
  #onChange;
  #name = find("#join-name", HTMLInputElement);
  /** @type {Pending | null} */
  #pending;
  /** Whether the form was asked for although the device has a seat, or watches. */
  #offered = false;
  #busy = false;
  /** The table and version at which the host's answer was last asked after. @type {unknown[]} */
  #askedAt = [];
  #names = find("#join").dataset.names;
  /** The name of the seat that was refused, and that the host can be asked for. */
  #refused = "";
  /** While the list of names is on show, what brings it up to date. @type {(() => unknown) | null} */
  #refreshList = null;

  /**
   * @param {Tokens} tokens
   * @param {() => void} onChange Called when the device gets a seat, or another reason to watch.
   */
  constructor(tokens, onChange) {
    this.#tokens = tokens;
    this.#onChange = onChange;
    this.#pending = recall(`joining:${tokens.code}`);
    onSubmit("#join-form", () => this.#take({ name: this.#name.value, ask_first: true }));
    onPress("#ask-for-seat", () => this.#askForSeat(this.#refused));
    onPress("#skip-joining", () => this.#skip());
    onPress("#offer-seat", () => this.offer());
    onPress("#another-seat", () => this.offer());
    this.#name.addEventListener("input", () => {
      this.#complain(null);
      this.#clearOffers();
    });
  }

  /** Only the whole table's feed tells when a request for a seat has been answered. */
  get isAsking() {
    return Boolean(this.#pending?.claim);
  }

  get wantsTable() {
    return this.isAsking || location.hash === WATCHING;
  }

  /** Sends a name that was sent before this script came, or whose answer was lost. */
  resume() {
    const sent = nameSentWithoutScript();
    const wish = sent ? { name: sent, ask_first: true } : !this.isAsking && this.#pending;
    if (!wish) return;
    this.#name.value = wish.name ?? "";
    this.#take(wish);
  }

  offer() {
    this.#offered = true;
    this.draw();
    this.#name.focus();
  }

  /** Finds out how the host answered, once the request is no longer open. @param {Table} table */
  hear(table) {
    if (table.settings.names !== this.#names) {
      this.#goBy(table.settings.names);
      this.draw();
    }
    const { claim, seat } = this.#pending ?? {};
    if (!claim || this.#busy || !table.isWhole || table.version < claim) return;
    if (table.guests.claims.some((each) => each.claim === claim)) return;
    if (this.#askedAt[0] === table && this.#askedAt[1] === table.version) return;
    this.#askedAt = [table, table.version];
    const outbid = table.guests.claims.some((each) => each.seat === seat);
    this.#attempt(() => this.#sitWhereTheTokenBelongs(outbid));
  }

  draw() {
    const seated = Boolean(this.#tokens.any() || hostLinkToken());
    const stranger = !seated && location.hash !== WATCHING;
    const shown = stranger || this.#offered || this.#pending !== null;
    find("#join").hidden = !shown;
    find("#offer-seat").hidden = seated || shown;
    find("#another-seat").hidden = this.#tokens.isHost || !this.#tokens.seats.length;
    this.#name.disabled = this.#names !== "typed";
    find("#join-title").textContent =
      this.#names === "listed" ? t("Tap your name") : t("Take a seat");
    find("#seat-choices").hidden = this.isAsking;
    if (shown && this.#names === "listed")
      this.#refreshList ??= offerList(this.#tokens.code, ({ seat, name }) =>
        this.#take({ seat }, name),
      );
    if (!shown) this.#clearOffers();
    find("#join").classList.toggle("choosing", find("#seat-choices").hasChildNodes());
    find("#asking").hidden = !this.isAsking;
    find("#join-button").textContent = this.#busy ? t("Joining…") : t("Join");
    find("#skip-joining").textContent = seated ? t("Cancel") : t("Just watch");
  }

  #clearOffers() {
    this.#refreshList = null;
    find("#join").classList.remove("choosing");
    find("#seat-choices").replaceChildren();
  }

  #skip() {
    this.#offered = false;
    this.#setPending(null);
    if (!this.#tokens.any()) history.replaceState(null, "", WATCHING);
    this.#onChange();
  }

  /** @param {() => Promise<void>} step */
  async #attempt(step) {
    if (this.#busy) return;
    this.#busy = true;
    this.#complain(null);
    this.draw();
    await step().catch((refusal) => {
      // The host may yet grant a request, so it outlasts a Join that fails.
      if (refusal.status >= 400 && refusal.status < 500 && !this.isAsking) this.#setPending(null);
      this.#offered = true;
      this.#complain(refusal);
    });
    this.#busy = false;
    this.#onChange();
  }

  /** @param {Wish} wish @param {string} [name] That of the seat, if one is wished for. */
  #take(wish, name = wish.name ?? "") {
    this.#attempt(async () => {
      const body = { ...wish, token: this.#pending?.token ?? randomToken() };
      if (!this.isAsking) this.#setPending(body);
      this.#refused = name;
      if (!this.#refreshList) this.#clearOffers();
      await this.#ask("players", { body }).then(
        ({ seat }) => this.#sit(seat, body.token),
        (refusal) => this.#recover(refusal, name),
      );
    });
  }

  /** @param {Refusal} refusal @param {string} name */
  async #recover(refusal, name) {
    const { code } = this.#tokens;
    if (refusal.error === "token_in_use") return this.#sitWhereTheTokenBelongs();
    if (refusal.error === "seat_taken") this.#refreshList?.();
    // The host may have changed how names are given since this page came.
    if (refusal.error === "locked" || (refusal.error === "bad_name" && !name)) {
      const { names } = await call(`pages/${code}/seats`);
      if (names !== this.#names) return this.#giveUp(() => this.#goBy(names));
    }
    if (refusal.error !== "is_this_you") throw refusal;
    const yes = (/** @type {{name: string}} */ seat) => this.#askForSeat(seat.name);
    const no = () => this.#take({ name });
    return this.#giveUp(() => askWhichSeat(code, name, yes, no));
  }

  /** Drops the join that was under way, and keeps the form up. @param {() => unknown} instead */
  async #giveUp(instead) {
    if (!this.isAsking) this.#setPending(null);
    this.#offered = true;
    await instead();
  }

  /** @param {string} names */
  #goBy(names) {
    this.#names = find("#join").dataset.names = names;
    this.#clearOffers();
  }

  /** @param {string} name */
  #askForSeat(name) {
    this.#attempt(async () => {
      const body = { name, token: randomToken() };
      this.#setPending({ ...body, ...(await this.#ask("claims", { body })) });
    });
  }

  /** @param {boolean} outbid A later request for the seat has taken this one's place. */
  async #sitWhereTheTokenBelongs(outbid = false) {
    const { token } = /** @type {Pending} */ (this.#pending);
    const { seat } = await this.#ask("me", { token }).catch((refusal) => {
      if (refusal.status === 401) {
        this.#setPending(null);
        refusal.message = outbid
          ? t("Another device has asked for that seat since. If it is yours, ask again.")
          : t("The host did not hand that seat over.");
      }
      throw refusal;
    });
    this.#sit(seat, token);
  }

  /** @param {number} seat @param {string} token */
  #sit(seat, token) {
    this.#tokens.takeSeat(seat, token);
    this.#setPending(null);
    this.#offered = false;
    this.#name.value = "";
    if (location.hash === WATCHING) history.replaceState(null, "", location.pathname);
    play("join");
  }

  /** @param {string} path @param {{body?: object, token?: string}} options */
  #ask(path, options) {
    return call(`tables/${this.#tokens.code}/${path}`, { token: this.#tokens.any(), ...options });
  }

  /** @param {Pending | null} pending */
  #setPending(pending) {
    this.#pending = pending;
    keep(`joining:${this.#tokens.code}`, pending);
  }

  /** @param {Refusal | null} refusal */
  #complain(refusal) {
    find("#join-problem").textContent = refusal?.message ?? "";
    // At a locked table, a name that was tapped has a seat to ask for. A typed one may have none.
    const tapped = refusal?.error === "locked" && this.#names === "listed";
    const mayAsk = tapped || ["name_taken", "seat_taken"].includes(refusal?.error ?? "");
    find("#ask-for-seat").hidden = !mayAsk || !this.#refused;
    if (refusal && this.#refreshList) find("#join-title").scrollIntoView();
  }
}

/** Without a script, the form loads the page again with `?name=`. A link from elsewhere seats nobody. */
function nameSentWithoutScript() {
  const address = new URL(location.href);
  const name = address.searchParams.get("name");
  if (name === null) return null;
  address.searchParams.delete("name");
  history.replaceState(null, "", address);
  return document.referrer.split("?")[0] === address.origin + address.pathname ? name : null;
}
