// Playwright clicks faster than a person, so a page could take two of its clicks for a double tap.
// To the page, each click of the mouse therefore seems to come a second later than it did.
// A test of a double tap uses the touchscreen, `dblclick` or `click_count=2`.
(() => {
  let pausedMs = 0;
  const pause = (press) => {
    if (press.detail === 1 && !press.sourceCapabilities?.firesTouchEvents) pausedMs += 1000;
  };
  const delay = (click) =>
    Object.defineProperty(click, "timeStamp", { value: click.timeStamp + pausedMs });
  addEventListener("mousedown", pause, true);
  addEventListener("click", delay, true);
})();
