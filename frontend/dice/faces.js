// Fair dice from the browser's own randomness, which needs no secure context.

const SIDES = 6;
// 256 does not divide by 6, so the bytes left over would favour the low faces.
const EVEN_BYTES = 256 - (256 % SIDES);

export function randomFace() {
  const [byte] = crypto.getRandomValues(new Uint8Array(1));
  return byte < EVEN_BYTES ? (byte % SIDES) + 1 : randomFace();
}
