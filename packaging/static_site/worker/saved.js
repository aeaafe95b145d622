// The games, in IndexedDB: the bytes of a SQLite database, in numbered pieces.
// These names are a stored format. Every later release must find them.

const STORE = "pieces";

export class Saved {
  /** @param {URL} root */
  constructor(root) {
    this.name = `chicago ${root.pathname}`;
    /** What was last loaded or saved. @type {Uint8Array<ArrayBuffer>[]} */
    this.pieces = [];
  }

  async load() {
    await this.transact("readonly", async (store) => {
      this.pieces = await resultOf(store.getAll());
    });
    return new Uint8Array(await new Blob(this.pieces).arrayBuffer());
  }

  /**
   * Replaces these pieces and keeps the first `count`: all of that, on disk, or nothing.
   * @param {[number, Uint8Array<ArrayBuffer>][]} changes
   * @param {number} count
   */
  async save(changes, count) {
    const changed = new Map(changes);
    const pieces = Array.from({ length: count }, (_, at) => changed.get(at) ?? this.pieces[at]);
    await this.transact("readwrite", async (store) => {
      // The browser may have emptied the store, and a few pieces alone are no database.
      const isWhole = (await resultOf(store.count())) === this.pieces.length;
      for (const [number, piece] of isWhole ? changed : pieces.entries()) store.put(piece, number);
      store.delete(IDBKeyRange.lowerBound(count));
    });
    this.pieces = pieces;
  }

  /**
   * iOS closes connections in the background, so each transaction has its own. One that is closed
   * half-way gets a second try.
   * @private
   * @param {IDBTransactionMode} mode
   * @param {(store: IDBObjectStore) => Promise<void>} work
   */
  transact(mode, work) {
    const attempt = async () => {
      const opening = indexedDB.open(this.name);
      opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
      const database = await resultOf(opening);
      const transaction = database.transaction(STORE, mode, { durability: "strict" });
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(new Error(`Not stored: ${transaction.error}`));
        // A request that fails has aborted the transaction already.
        work(transaction.objectStore(STORE)).catch(() => transaction.error || transaction.abort());
      }).finally(() => database.close());
    };
    return attempt().catch(attempt);
  }
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
