// The views of a table with real dice.

import { correctionsView } from "./corrections.js";
import { entryView } from "./entry.js";
import { tallyView } from "./tally.js";
import { undoView } from "./undo.js";

export const VIEWS = [entryView, tallyView, undoView, correctionsView];
