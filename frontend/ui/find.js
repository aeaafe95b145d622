// Finding an element that a template is known to hold.

/**
 * It throws if the template and the script have come apart.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} kind
 * @param {ParentNode} [within]
 * @returns {T}
 */
export function find(selector, kind, within = document) {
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
