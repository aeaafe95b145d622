// The voice. It is told what is true now, and never keeps a queue: whatever has passed before its
// turn to be said is skipped.

import { keep, recall } from "../../browser/storage.js";
import { language } from "../../core/words.js";

/**
 * @typedef {object} Line
 * @property {"throw" | "turn" | "result"} kind
 * @property {string} about Which throw, turn or game. Each is said once.
 * @property {string} text
 */

export class Voice {
  #isOn = recall("read-aloud") === true;
  #linesNow;
  /** The last that was said, of each kind. @type {Map<Line["kind"], string>} */
  #said = new Map();
  /** A browser may drop an utterance, and its end, unless the page holds on to it. */
  #saying = /** @type {{line: Line, utterance: SpeechSynthesisUtterance} | null} */ (null);

  /**
   * @param {HTMLElement} button The switch, which is shown only if there is a voice.
   * @param {() => Line[]} linesNow What the screen shows, in the order in which to say it.
   */
  constructor(button, linesNow) {
    this.#linesNow = linesNow;
    if (!window.speechSynthesis) return;
    const offer = () => {
      button.hidden = !accent();
      button.setAttribute("aria-pressed", String(this.#isOn));
    };
    offer();
    // Voices may be listed only a while after the page has loaded.
    speechSynthesis.onvoiceschanged = offer;
    button.addEventListener("click", () => {
      this.#isOn = !this.#isOn;
      keep("read-aloud", this.#isOn);
      offer();
      this.#said.clear();
      this.#hush();
      this.keepUp();
    });
  }

  /** Says the next line, if the voice is free. Call it whenever the screen has changed. */
  keepUp() {
    const lang = this.#isOn && window.speechSynthesis && accent();
    if (!lang) return;
    const lines = this.#linesNow();
    const under = this.#saying?.line;
    // A throw that has begun is told to its end. It is no use to finish calling a player who has thrown.
    const hasPassed = under && !lines.some(({ about }) => about === under.about);
    if (hasPassed && under.kind !== "throw") this.#hush();
    if (this.#saying && (speechSynthesis.speaking || speechSynthesis.pending)) return;
    const line = lines.find(({ kind, about }) => this.#said.get(kind) !== about);
    if (line) this.#say(line, lang);
  }

  /** @param {Line} line @param {string} lang */
  #say(line, lang) {
    const utterance = new SpeechSynthesisUtterance(line.text);
    utterance.lang = lang;
    utterance.onend = utterance.onerror = () => {
      if (this.#saying?.utterance !== utterance) return;
      this.#saying = null;
      this.keepUp();
    };
    this.#said.set(line.kind, line.about);
    this.#saying = { line, utterance };
    speechSynthesis.speak(utterance);
  }

  #hush() {
    this.#saying = null;
    speechSynthesis.cancel();
  }
}

/** The tag of a voice for the page's language, such as "en-GB": the device's own, if it has one. */
function accent() {
  const [wanted] = language.split("-");
  // Android writes "en_GB".
  const tags = speechSynthesis.getVoices().map(({ lang }) => lang.replace("_", "-"));
  const fitting = tags.filter((tag) => tag.split("-")[0] === wanted);
  return fitting.find((tag) => navigator.languages.includes(tag)) || fitting[0];
}
