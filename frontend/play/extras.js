// The views that most guests never need, and so never fetch.

import { correctionsView } from "./scorekeeper/corrections.js";
import { entryView } from "./scorekeeper/entry.js";
import { tallyView } from "./scorekeeper/tally.js";
import { undoView } from "./scorekeeper/undo.js";

export { VIEWS as FOR_THE_HOST } from "./host/host.js";
export const FOR_REAL_DICE = [entryView, tallyView, undoView, correctionsView];
