// Numbers as people type them, on a keyboard of any script.

const DIGIT = /\p{Nd}/u;

/** The same text, with "٢٥" or "２５" as "25". @param {string} text */
export const plainDigits = (text) => text.replace(/\p{Nd}/gu, (digit) => String(worth(digit)));

/** NaN unless the field holds a whole number. @param {string} text */
export function wholeNumber(text) {
  const plain = plainDigits(text.trim());
  return /^\d+$/.test(plain) ? Number(plain) : Number.NaN;
}

/** Unicode keeps each script's digits in a row from 0 to 9, and some rows touch. */
function worth(/** @type {string} */ digit) {
  const code = Number(digit.codePointAt(0));
  let before = 0;
  while (DIGIT.test(String.fromCodePoint(code - before - 1))) before += 1;
  return before % 10;
}
