// What the pictures and colours are called, for those who cannot see them.

import { tc } from "../../core/words.js";

/** @type {Record<string, string>} */
export const PICTURE_NAMES = {
  cat: tc("picture", "Cat"),
  fish: tc("picture", "Fish"),
  rocket: tc("picture", "Rocket"),
  crown: tc("picture", "Crown"),
  ghost: tc("picture", "Ghost"),
  boat: tc("picture", "Boat"),
  rabbit: tc("picture", "Rabbit"),
  bolt: tc("picture", "Lightning"),
  mushroom: tc("picture", "Mushroom"),
  heart: tc("picture", "Heart"),
  tree: tc("picture", "Tree"),
  duck: tc("picture", "Duck"),
  moon: tc("picture", "Moon"),
  owl: tc("picture", "Owl"),
  anchor: tc("picture", "Anchor"),
  bear: tc("picture", "Bear"),
  cactus: tc("picture", "Cactus"),
  alien: tc("picture", "Alien"),
  note: tc("picture", "Musical note"),
  frog: tc("picture", "Frog"),
  "ice-cream": tc("picture", "Ice cream"),
  butterfly: tc("picture", "Butterfly"),
  car: tc("picture", "Car"),
  apple: tc("picture", "Apple"),
  paw: tc("picture", "Paw"),
  umbrella: tc("picture", "Umbrella"),
  turtle: tc("picture", "Turtle"),
  gem: tc("picture", "Gem"),
  flower: tc("picture", "Flower"),
  key: tc("picture", "Key"),
  castle: tc("picture", "Castle"),
};

/** In the order of ui/players.css. */
export const COLOUR_NAMES = [
  tc("colour", "Red"),
  tc("colour", "Blue"),
  tc("colour", "Yellow"),
  tc("colour", "Green"),
  tc("colour", "Purple"),
  tc("colour", "Orange"),
  tc("colour", "Pink"),
  tc("colour", "Turquoise"),
  tc("colour", "Lime"),
  tc("colour", "Indigo"),
  tc("colour", "Brown"),
  tc("colour", "Grey"),
];
