// Why the worker cannot do something, in a word that the page turns into a sentence.

export class Failure extends Error {
  /**
   * "outdated" means that the host has gone on to another version, and lacks a file of this one.
   * @param {"network" | "outdated" | "storage" | "python"} kind
   * @param {unknown} [cause]
   */
  constructor(kind, cause) {
    super(kind, { cause });
    this.kind = kind;
  }
}
