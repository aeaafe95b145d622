// The catalogue's phrases, and the language's way with numbers. The English text is the id, so it
// must be a literal in the call. A page in another language loads `chicagoWords` before this.

/** @typedef {Record<string, string | number>} Values */

/** @type {Words} */
const words =
  typeof chicagoWords === "undefined" ? { language: "en", forms: {}, phrases: {} } : chicagoWords;

/** The page's language, as a tag such as "en". */
export const language = words.language;

// Dice have no other digits, and so neither do the scores beside them.
export const locale = `${language}-u-nu-latn`;
const plurals = new Intl.PluralRules(language);
const ordinals = new Intl.PluralRules(language, { type: "ordinal" });
const numbers = new Intl.NumberFormat(locale);

/**
 * A phrase, with each `{slot}` filled.
 * @param {string} text
 * @param {Values} [values]
 */
export function t(text, values = {}) {
  return filled(wording(text), values);
}

/**
 * A phrase in the form that `count` takes. The count is also the slot `{count}`.
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Values} [values]
 */
export function tn(one, many, count, values = {}) {
  return filled(pluralWording(one, many, count), { count, ...values });
}

/**
 * A phrase whose English has two meanings, such as "Throw" the button and "Throw" the heading.
 * @param {string} context
 * @param {string} text
 * @param {Values} [values]
 */
export function tc(context, text, values = {}) {
  return filled(wording(text, context), values);
}

/**
 * A phrase in the page's language, with its slots still open.
 * @param {string} text
 * @param {string} [context]
 */
export function wording(text, context) {
  return forms(context ? `${context}\u0004${text}` : text)[0] || text;
}

/**
 * @param {string} one
 * @param {string} many
 * @param {number} count
 */
export function pluralWording(one, many, count) {
  const form = words.forms[plurals.select(count)];
  return forms(one)[form || 0] || (count === 1 ? one : many);
}

/**
 * A wording cut into its text and its slots' values, in reading order.
 * @template T
 * @param {string} text
 * @param {(slot: string) => T} value
 */
export function pieces(text, value) {
  return text.split(/\{(\w+)\}/).map((piece, index) => (index % 2 ? value(piece) : piece));
}

/**
 * @param {number} value
 * @param {number} [decimals] exactly so many; by default, as many as it has, up to three
 */
export function number(value, decimals) {
  if (decimals === undefined) return numbers.format(value);
  return value.toLocaleString(locale, {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });
}

/**
 * A chance as a percentage. Only the impossible reads 0%, and only the certain 100%.
 * @param {number} chance
 */
export function percent(chance) {
  const format = (/** @type {number} */ share) =>
    share.toLocaleString(locale, { style: "percent" });
  if (chance > 0 && chance < 0.01) return `<${format(0.01)}`;
  if (chance > 0.99 && chance < 1) return `>${format(0.99)}`;
  return format(chance);
}

/**
 * A place: "1st".
 * @param {number} place
 */
export function ordinal(place) {
  const values = { number: place };
  switch (ordinals.select(place)) {
    case "one":
      // Translators: A place, such as 1st. There is one entry for each of CLDR's ordinal
      // categories; those that your language lacks are never used.
      return tc("ordinal: one", "{number}st", values);
    case "two":
      return tc("ordinal: two", "{number}nd", values);
    case "few":
      return tc("ordinal: few", "{number}rd", values);
    case "many":
      return tc("ordinal: many", "{number}th", values);
    default:
      return tc("ordinal: other", "{number}th", values);
  }
}

/**
 * Whole sentences, one after another: not every language puts a space between them.
 * @param {string[]} all
 */
export function sentences(all) {
  const [first = "", ...others] = all.filter(Boolean);
  return others.reduce((sentence, next) => t("{sentence} {next}", { sentence, next }), first);
}

/**
 * @param {string} key
 * @returns {string[]}
 */
function forms(key) {
  const found = words.phrases[key] || [];
  return typeof found === "string" ? [found] : found;
}

/**
 * @param {string} text
 * @param {Values} values
 */
function filled(text, values) {
  const value = (/** @type {string} */ slot) => {
    const given = values[slot];
    return typeof given === "number" ? number(given) : given;
  };
  return pieces(text, value).join("");
}
