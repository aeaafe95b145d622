// The features on everybody's device, in the order in which they are drawn.

import * as cheers from "../features/cheers/phone.js";
import * as evening from "../features/evening/phone.js";
import * as guesses from "../features/guesses/phone.js";
import * as guests from "../features/guests/phone.js";
import * as lesson from "../features/lesson/phone.js";
import * as looks from "../features/looks/phone.js";
import * as occasion from "../features/occasion/phone.js";
import * as readAloud from "../features/read-aloud/phone.js";
import * as show from "../features/show/phone.js";
import * as teams from "../features/teams/phone.js";

/** @type {import("./types.js").Feature[]} */
export const FEATURES = [
  occasion,
  guests,
  looks,
  show,
  evening,
  teams,
  guesses,
  lesson,
  cheers,
  readAloud,
];
