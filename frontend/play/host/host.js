// The views that only a host's device fetches.

import { teamSetUpView } from "../teams/setting-up.js";
import { claimsView } from "./claims.js";
import { eveningDeskView } from "./evening.js";
import { lastNamesView } from "./last-names.js";
import { missingView } from "./missing.js";
import { newPlayersView } from "./new-players.js";
import { removedView } from "./removed.js";
import { settingsView } from "./settings.js";
import { sharingView } from "./sharing.js";
import { standInView } from "./stand-in.js";
import { startingView } from "./starting.js";
import { teachingView } from "./teaching.js";
import { termsView } from "./terms.js";
import { timerView } from "./timer.js";

export const VIEWS = [
  startingView,
  termsView,
  eveningDeskView,
  newPlayersView,
  claimsView,
  missingView,
  teachingView,
  removedView,
  standInView,
  timerView,
  settingsView,
  sharingView,
  lastNamesView,
  teamSetUpView,
];
