// Confetti: a burst for a hit and a shower for a win. Neither gets in the way of a tap.

import { element, prefersStillness } from "./dom.js";
import { COLOURS } from "./players.js";

const between = (low, high) => low + Math.random() * (high - low);

/** Scatters confetti from the middle of an element. */
export function burst(origin) {
  const box = origin.getBoundingClientRect();
  const x = box.left + box.width / 2;
  const y = box.top + box.height / 2;
  scatter(36, () => {
    const angle = between(0, 2 * Math.PI);
    const reach = between(0.15, 0.45) * Math.min(innerWidth, innerHeight);
    const dx = Math.cos(angle) * reach;
    const dy = Math.sin(angle) * reach;
    return {
      path: [[x, y], [x + dx, y + dy], [x + dx * 1.15, y + dy + reach / 2]],
      timing: { duration: between(800, 1200), easing: "cubic-bezier(0.1, 0.7, 0.4, 1)" },
    };
  });
}

/** Lets confetti fall over the whole screen. */
export function shower() {
  scatter(120, () => {
    const x = between(0, innerWidth);
    const drift = between(-80, 80);
    return {
      path: [[x, -30], [x + drift, innerHeight / 2], [x - drift, innerHeight]],
      timing: { duration: between(2000, 3400), delay: between(0, 1400) },
    };
  });
}

function scatter(count, flight) {
  if (prefersStillness() || document.hidden) return;
  // However fast the hits come, a slow screen has at most two lots to draw.
  const earlier = document.querySelectorAll(".confetti");
  if (earlier.length > 1) earlier[0].remove();
  const sky = element("div", { class: "confetti", "aria-hidden": "true" });
  document.body.append(sky);
  let aloft = count;
  for (let index = 0; index < count; index += 1) {
    const piece = element("i", { "data-colour": index % COLOURS });
    const { path, timing } = flight();
    const spin = between(-500, 500);
    const frames = path.map(([x, y], step) => ({
      transform: `translate(${x}px, ${y}px) rotate(${spin * step}deg) rotateX(${spin * step}deg)`,
      opacity: step === path.length - 1 ? 0 : 1,
    }));
    sky.append(piece);
    piece.animate(frames, timing).onfinish = () => {
      aloft -= 1;
      if (aloft === 0) sky.remove();
    };
  }
}
