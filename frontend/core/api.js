// Calls to our own server, wherever it is mounted.

import { platform } from "./platform.js";
import { t } from "./words.js";

const PATIENCE_MS = 10000;

/**
 * The full address of a path such as "api/tables".
 * @param {string} path
 */
export const siteUrl = (path) => new URL(path, platform.root).href;

/** `message` is for people; `error` and `params` are for scripts. Status 0 means no answer. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} error
   * @param {string} message
   * @param {Record<string, string | number>} [params]
   */
  constructor(status, error, message, params = {}) {
    super(message);
    this.status = status;
    this.error = error;
    this.params = params;
  }

  /**
   * @param {number} status
   * @param {{error: string, message: string, params?: Record<string, string | number>}} body
   */
  static of(status, { error, message, params }) {
    return new Refusal(status, error, message, params);
  }
}

export const unreachable = () =>
  new Refusal(
    0,
    "unreachable",
    platform.alone
      ? t("That did not get through. Try again.")
      : t("The server cannot be reached. Check the Wi-Fi, then try again."),
  );

/**
 * Calls `api/PATH` and gives the JSON answer, or throws a Refusal.
 * With a `body` it is a POST, unless `method` says otherwise.
 * @param {string} path
 * @param {{body?: unknown, token?: string | null, method?: string}} [options]
 * @returns {Promise<any>}
 */
export async function call(path, { body, token, method = body ? "POST" : "GET" } = {}) {
  /** @type {Record<string, string>} */
  const headers = { "Accept-Language": platform.language };
  if (body) headers["Content-Type"] = "application/json";
  if (token) headers.Authorization = `Bearer ${token}`;
  await platform.ready();
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE_MS);
  const request = { method, headers, body: JSON.stringify(body), signal: giveUp.signal };
  let response, answer;
  try {
    response = await platform.fetch(siteUrl(`api/${path}`), request);
    answer = response.status === 204 ? null : await response.json();
  } catch (_noAnswer) {
    throw unreachable();
  } finally {
    clearTimeout(timer);
  }
  if (!response.ok) throw Refusal.of(response.status, answer);
  return answer;
}

/** A token of this browser's own making. `getRandomValues` needs no secure context. */
export function randomToken() {
  const bytes = crypto.getRandomValues(new Uint8Array(24));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
