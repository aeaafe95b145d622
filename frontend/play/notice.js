// The messages at the top of the page: what went wrong away from any form, or what was done.

import { showConnection } from "../ui/connection-notice.js";
import { element } from "../ui/dom.js";
import { find } from "../ui/find.js";
import { rest } from "../ui/taps.js";

const SHOWN_MS = 8000;

let timer = 0;

/** @param {import("../core/connection.js").ConnectionState} state */
export function tellConnection(state) {
  showConnection(find("#offline"), state);
}

/** @param {string} message */
export function complain(message) {
  show("problem", message);
}

/**
 * @param {string | Node} message
 * @param {{label: string, act: () => unknown}} [wayBack]
 */
export function report(message, wayBack) {
  show("note", message);
  if (!wayBack) return;
  const button = element("button", {}, wayBack.label);
  button.addEventListener("click", () => {
    dismissNotice();
    wayBack.act();
  });
  rest(button);
  find("#notice").append(button);
}

function dismissNotice() {
  find("#notice").replaceChildren();
}

/** @param {string} look @param {string | Node} message */
function show(look, message) {
  find("#notice").className = `notice ${look}`;
  find("#notice").replaceChildren(element("span", {}, message));
  clearTimeout(timer);
  timer = setTimeout(dismissNotice, SHOWN_MS);
}
