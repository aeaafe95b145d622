// The elements that the page's templates promise, by id.

/** @param {string} id */
export const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const field = (id) => /** @type {HTMLInputElement} */ (part(id));

/** @param {string} id @param {() => unknown} listener */
export const onPress = (id, listener) => part(id).addEventListener("click", listener);

/** @param {string} id @param {() => unknown} listener */
export function onSubmit(id, listener) {
  part(id).addEventListener("submit", (event) => {
    event.preventDefault();
    listener();
  });
}
