// The tables that this browser has opened or joined, with its tokens. Each is
//   {code, date, title, rules, names, status, host, seats}
// `date` is the first visit in ms since 1970, `rules` a spelling, `names` the first few players,
// `status` the game's when it was last seen here, `host` the host's token or null, and `seats` the
// token of each seat held here, by seat number.
// A phone that keeps a team's score also has that team's key, as `team`.

import { hostUrl } from "./big-screen.js";
import { forgetLastSeats } from "./line-up.js";
import { keep, recall } from "./storage.js";

const NAMES_KEPT = 8;

/** The latest first. */
export const myTables = () => recall("tables") || [];

export function myTable(code) {
  const blank = { code, date: null, rules: null, names: [], host: null, seats: {} };
  return myTables().find((table) => table.code === code) || blank;
}

/** Any token that this browser holds for the table. A request that carries it wakes an idle table. */
export function tokenFor(code) {
  const { host, seats } = myTable(code);
  return host || Object.values(seats)[0];
}

/** Changes some fields of a table, adding it if it is new. Tells whether that outlasts the page. */
export function rememberTable(code, changes) {
  const table = Object.assign({}, myTable(code), changes);
  table.date = table.date || Date.now();
  table.names = table.names.slice(0, NAMES_KEPT);
  return keep("tables", [table, ...allBut(code)].sort((one, other) => other.date - one.date));
}

export function forgetTable(code) {
  keep("tables", allBut(code));
  forgetLastSeats(code);
}

/** Goes to a table just opened here. Without storage, the address itself carries the token. */
export function enterAsHost(code, token) {
  const kept = rememberTable(code, { host: token });
  location.assign(hostUrl(code, kept ? null : token));
}

const allBut = (code) => myTables().filter((table) => table.code !== code);
