import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);

// src/clients/editor.ts
var NO_UPDATE = combineUpdates([]);
function combineUpdates(updates) {
  return {
    edits: updates.flatMap(({ edits }) => edits),
    notes: updates.flatMap(({ notes }) => notes),
    followUps: updates.flatMap(({ followUps }) => followUps),
    olderGaps: updates.flatMap(({ olderGaps }) => olderGaps),
    removedClasses: updates.flatMap(({ removedClasses }) => removedClasses),
    removedMethods: updates.flatMap(({ removedMethods }) => removedMethods),
    changedFields: updates.flatMap(({ changedFields }) => changedFields)
  };
}

export {
  NO_UPDATE,
  combineUpdates
};
