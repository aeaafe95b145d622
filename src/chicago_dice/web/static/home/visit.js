// Reaching a table by its code.

import { call, siteUrl } from "../shared/api.js";
import { myTable } from "../shared/my-tables.js";

/** Any token that this browser holds for the table. A request that carries it wakes an idle table. */
export function tokenFor(code) {
  const { host, seats } = myTable(code);
  return host || Object.values(seats)[0];
}

export const readTable = (code, path = "") => call(`tables/${code}${path}`, { token: tokenFor(code) });

/** Goes to a page of the table, or throws a Refusal if the code leads nowhere. */
export async function visit(code, page = "") {
  await readTable(code);
  location.assign(siteUrl(code + page));
}
