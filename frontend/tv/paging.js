// Nothing on a TV scrolls. A list that is too long comes round a page at a time.

const PAGE_MS = 3500;

let turned = 0;
let timer = 0;

/**
 * Goes back to every list's first page, and from then on calls `redraw` for each next one.
 * @param {() => void} redraw
 * @param {number} [seen] So many pages are passed over.
 */
export function startPaging(redraw, seen = 0) {
  turned = seen;
  clearInterval(timer);
  timer = setInterval(() => {
    turned += 1;
    redraw();
  }, PAGE_MS);
}

/**
 * The items whose turn it is, `size` at most. Pages are filled evenly, so none is nearly empty.
 * @template T
 * @param {T[]} items
 * @param {number} size
 * @param {number} [turns] For a list that turns at a pace of its own.
 */
export function currentPage(items, size, turns = turned) {
  const pages = Math.ceil(items.length / size) || 1;
  const start = (/** @type {number} */ page) => Math.ceil((page * items.length) / pages);
  return items.slice(start(turns % pages), start((turns % pages) + 1));
}
