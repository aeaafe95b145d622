// The game's sounds, synthesized. Browsers stay silent until the first press, so no cue may rest
// on them.

import { keep, recall } from "../browser/storage.js";

/** @typedef {[semitones: number, start: number, length: number]} Note From middle C, in seconds. */

/** @type {(semitones: number[], start: number, length: number) => Note[]} */
const chord = (semitones, start, length) => semitones.map((each) => [each, start, length]);
/** @type {(semitones: number[], step: number, length?: number) => Note[]} */
const climb = (semitones, step, length = step * 1.4) =>
  semitones.map((each, index) => [each, index * step, length]);

const TUNES = {
  turn: climb([16, 21], 0.12, 0.2),
  join: climb([12, 19], 0.07, 0.14),
  pick: chord([18], 0, 0.05),
  miss: climb([-3, -7], 0.1, 0.18),
  near: climb([7, 6, 5], 0.16, 0.22),
  hit: [...climb([12, 16, 19], 0.08), ...chord([24, 28], 0.24, 0.5)],
  cheer: [...climb([7, 12, 16, 19, 24], 0.07), ...chord([0, 12, 19, 24, 28], 0.38, 0.9)],
  "last-round": [...climb([-5, -5, -5], 0.14, 0.1), ...chord([-12, 0, 7, 12], 0.42, 0.8)],
  step: [...chord([7, 11], 0, 0.1), ...chord([0, 12, 16], 0.12, 0.4)],
  win: [
    ...climb([7, 12, 16, 19], 0.15),
    ...chord([16], 0.75, 0.15),
    ...chord([0, 12, 16, 19, 24], 0.9, 1.2),
  ],
};
const CLACKS = [0, 0.07, 0.16, 0.22, 0.34, 0.43, 0.5];
const DRUM_STROKE = 0.05;
const MIDDLE_C = 261.63;

/** @typedef {keyof typeof TUNES | "roll" | "thud"} Sound */

/** @type {AudioContext | null} */
let audio = null;
/** All sound passes through this, so that a mute also cuts what has begun. @type {GainNode} */
let speaker;
/** @type {AudioBuffer} */
let hiss;
let muted = recall("muted") === true;

/** @param {Sound} name */
export function play(name) {
  if (name === "roll") {
    for (const start of CLACKS) knock(1400 + Math.random() * 1800, start, 0.035, 0.7 - start);
  } else if (name === "thud") {
    knock(900, 0, 0.08, 1);
  } else {
    for (const note of TUNES[name]) tone(note, 0.12);
  }
}

/**
 * A drum roll that swells, under notes that climb the further the higher the tension.
 * @param {number} tension 1 to 3
 * @param {number} seconds
 */
export function buildUp(tension, seconds) {
  for (let start = 0; start < seconds - DRUM_STROKE; start += DRUM_STROKE) {
    knock(500 + 150 * tension, start, 0.06, 0.05 + (0.2 * tension * start) / seconds);
  }
  const steps = 6 * (tension - 1);
  for (let step = 0; step < steps; step += 1) {
    tone([step - 5, seconds * Math.sqrt(step / steps), 0.15], 0.04 + step / 150);
  }
}

/** @param {boolean} wanted */
export function setMuted(wanted) {
  muted = wanted;
  keep("muted", muted);
  if (audio) speaker.gain.value = muted ? 0 : 1;
}

/**
 * Makes the `sound_button` of parts/art.html switch the sound off and on.
 * @param {HTMLElement} button
 */
export function offerMute(button) {
  button.setAttribute("aria-pressed", String(!muted));
  button.addEventListener("click", () => {
    setMuted(!muted);
    button.setAttribute("aria-pressed", String(!muted));
    play("pick");
  });
}

/**
 * @param {Note} note
 * @param {number} volume
 */
function tone([semitones, start, length], volume) {
  if (muted || !audio || audio.state !== "running") return;
  const oscillator = audio.createOscillator();
  oscillator.type = "triangle";
  oscillator.frequency.value = MIDDLE_C * 2 ** (semitones / 12);
  strike(oscillator, oscillator, start, length * 1.5, volume);
}

/**
 * A burst of noise around one pitch: a die on a table, or a stick on a drum.
 * @param {number} hertz
 * @param {number} start
 * @param {number} length
 * @param {number} volume
 */
function knock(hertz, start, length, volume) {
  if (muted || !audio || audio.state !== "running") return;
  const noise = audio.createBufferSource();
  const filter = audio.createBiquadFilter();
  noise.buffer = hiss;
  filter.type = "bandpass";
  filter.frequency.value = hertz;
  strike(noise, noise.connect(filter), start, length, volume);
}

/**
 * Plays a source, heard at `output`, with a sharp start and a fading end.
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} output
 * @param {number} start
 * @param {number} length
 * @param {number} volume
 */
function strike(source, output, start, length, volume) {
  const at = source.context.currentTime + start;
  const envelope = source.context.createGain();
  envelope.gain.setValueAtTime(0, at);
  envelope.gain.linearRampToValueAtTime(volume, at + 0.004);
  envelope.gain.exponentialRampToValueAtTime(0.001, at + length);
  output.connect(envelope).connect(speaker);
  source.start(at);
  source.stop(at + length);
}

// Phones suspend the audio whenever they sleep, so every press wakes it.
function wake() {
  if (!audio && window.AudioContext) {
    audio = new AudioContext();
    speaker = audio.createGain();
    speaker.connect(audio.destination);
    hiss = audio.createBuffer(1, audio.sampleRate / 8, audio.sampleRate);
    hiss.getChannelData(0).forEach((_, index, samples) => {
      samples[index] = 2 * Math.random() - 1;
    });
  }
  if (audio && audio.state !== "running") audio.resume();
}

addEventListener("click", wake, true);
addEventListener("keydown", wake, true);
