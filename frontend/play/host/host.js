// The views that only a host's device has: the table's own, and then those of the features.

import * as evening from "../../features/evening/host.js";
import * as guests from "../../features/guests/host.js";
import * as lesson from "../../features/lesson/host.js";
import * as teams from "../../features/teams/host.js";
import { lastNamesView } from "./last-names.js";
import { newPlayersView } from "./new-players.js";
import { removedView } from "./removed.js";
import { settingsView } from "./settings.js";
import { sharingView } from "./sharing.js";
import { standInView } from "./stand-in.js";
import { startingView } from "./starting.js";
import { termsView } from "./terms.js";

const FEATURES = [guests, evening, teams, lesson];

export const VIEWS = [
  startingView,
  termsView,
  newPlayersView,
  removedView,
  standInView,
  settingsView,
  sharingView,
  lastNamesView,
  ...FEATURES.flatMap((feature) => feature.VIEWS),
];
