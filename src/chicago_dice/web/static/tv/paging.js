// Nothing on a TV scrolls. A list that is too long comes round a page at a time.

const PAGE_MS = 3500;

let turned = 0;
let timer = null;

/** Goes back to every list's first page, and from then on calls `redraw` for each next one. */
export function startPaging(redraw) {
  turned = 0;
  clearInterval(timer);
  timer = setInterval(() => {
    turned += 1;
    redraw();
  }, PAGE_MS);
}

/** The items whose turn it is, `size` at most. Pages are filled evenly, so none is nearly empty. */
export function currentPage(items, size) {
  const pages = Math.ceil(items.length / size) || 1;
  const start = (page) => Math.ceil((page * items.length) / pages);
  return items.slice(start(turned % pages), start((turned % pages) + 1));
}
