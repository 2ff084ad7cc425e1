import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  UserError
} from "./chunk-3DP2W6BD.js";

// src/config/choose-models.ts
function chooseModels(models, { model, version }) {
  const chosen = models.filter(({ id }) => model === void 0 || id === model);
  const ids = models.map(({ id }) => id).join(", ");
  if (chosen.length === 0) throw new UserError(`There is no model "${model}". The configuration has: ${ids}.`);
  if (chosen.length > 1 && version) throw new UserError(`Say which model "${version}" is for: ${ids}.`);
  return chosen;
}

export {
  chooseModels
};
