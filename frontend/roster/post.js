// Calls that send or fetch a file, and so may be slow and need not be JSON.

import { Refusal, siteUrl, unreachable } from "../core/api.js";
import { platform } from "../core/platform.js";

/**
 * Posts `body` as it is to `api/PATH`, and gives the answer, or throws a Refusal.
 * @param {string} path
 * @param {BodyInit} body
 * @param {string} [token]
 */
export async function post(path, body, token) {
  /** @type {Record<string, string>} */
  const headers = { "Accept-Language": platform.language };
  if (token) headers.Authorization = `Bearer ${token}`;
  await platform.ready();
  let refusal;
  try {
    const response = await platform.fetch(siteUrl(`api/${path}`), {
      method: "POST",
      headers,
      body,
    });
    if (response.ok) return await response.blob();
    refusal = Refusal.of(response.status, await response.json());
  } catch (_noAnswer) {
    throw unreachable();
  }
  throw refusal;
}

/** @param {Blob} blob */
export const textOf = (blob) => new Response(blob).text();
