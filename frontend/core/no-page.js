// What the core knows of its page where there is none, as under Node.js. In a build for browsers,
// the "browser" field of package.json puts browser/page.js in the place of this file.

export const page = {
  /** The address under which the site is mounted. */
  root: "http://localhost/",
  language: "en",
  /** The build of the server that sent this page. */
  build: "",
  reload() {},
  /**
   * Calls its listener whenever the network may have changed, and gives the way to stop that.
   * @type {(listener: () => void) => () => void}
   */
  onDoubt: () => () => {},
};
