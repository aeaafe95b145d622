// What this browser keeps. Where it has no storage, or none to spare, values last as long as the page.

import { siteUrl } from "../core/api.js";

// Two servers under different paths of one host must not read each other's tokens by accident.
const PREFIX = `chicago:${new URL(siteUrl("")).pathname}:`;
const unsaved = new Map();

export function recall(key) {
  if (unsaved.has(key)) return unsaved.get(key);
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key));
  } catch (unavailable) {
    return null;
  }
}

/** Keeps a value, or drops it if it is null. Tells whether that will outlast the page. */
export function keep(key, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, JSON.stringify(value));
    unsaved.delete(key);
    return true;
  } catch (unavailable) {
    unsaved.set(key, value);
    return false;
  }
}
