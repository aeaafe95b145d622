// Where a host plays: on the play page, or on the TV page, which takes moves at `#play`.

import { siteUrl } from "../core/api.js";

/** The play page needs Chromium 88, which brought this property. A TV may be older. */
export const runsPlayPage = () => CSS.supports("aspect-ratio", "1");

let isTv = false;

/** From now on, the tables that this page opens are played on the TV page. */
export function becomeTv() {
  isTv = true;
}

/**
 * @param {string} code
 * @param {string | null} [token] The host's, for a browser that cannot keep it.
 */
export const playPageUrl = (code, token) => siteUrl(token ? `${code}#host=${token}` : code);

/** @param {string} code @param {string | null} [token] */
export const playingTvUrl = (code, token) =>
  siteUrl(`${code}/tv#play${token ? `&host=${token}` : ""}`);

/** The page that suits this screen. @param {string} code @param {string | null} [token] */
export const hostUrl = (code, token) =>
  (isTv || !runsPlayPage() ? playingTvUrl : playPageUrl)(code, token);

/** The host's token, if the address carries it. */
export const hostLinkToken = () => new URLSearchParams(location.hash.slice(1)).get("host");
