// Finding an element that a template is known to hold, and listening to it.

/**
 * It throws if the template and the script have come apart.
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {new () => T} [kind]
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, kind = /** @type {any} */ (HTMLElement), within = document) {
  const found = within.querySelector(selector);
  if (found instanceof kind) return found;
  throw new TypeError(`No ${kind.name} matches ${selector}`);
}

/**
 * A copy of the element in a `<template>`.
 * @param {string} selector
 * @param {ParentNode} [within]
 */
export function stamp(selector, within = document) {
  const { content } = find(selector, HTMLTemplateElement, within);
  return document.importNode(find("*", HTMLElement, content), true);
}

/** @param {string} selector @param {() => unknown} listener */
export const onPress = (selector, listener) => find(selector).addEventListener("click", listener);

/** @param {string} selector @param {() => unknown} listener */
export function onSubmit(selector, listener) {
  find(selector).addEventListener("submit", (event) => {
    event.preventDefault();
    listener();
  });
}
