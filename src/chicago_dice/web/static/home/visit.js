// Reaching a table by its code.

import { call, siteUrl } from "../shared/api.js";
import { myTable } from "../shared/my-tables.js";

/** Reads `api/tables/CODE` and then `path`. This browser's token, if any, wakes an idle table. */
export function readTable(code, path = "") {
  const { host, seats } = myTable(code);
  return call(`tables/${code}${path}`, { token: host || Object.values(seats)[0] });
}

/** Goes to a page of the table, or throws a Refusal if the code leads nowhere. */
export async function visit(code, page = "") {
  await readTable(code);
  location.assign(siteUrl(code + page));
}
