// Reaching a table by its code.

import { call, siteUrl } from "../core/api.js";
import { tokenFor } from "../browser/my-tables.js";

/** Goes to a page of the table, or throws a Refusal if the code leads nowhere. */
export async function visit(code, page = "") {
  await call(`tables/${code}`, { token: tokenFor(code) });
  location.assign(siteUrl(code + page));
}
