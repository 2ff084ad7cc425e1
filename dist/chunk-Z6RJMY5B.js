import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);

// src/digest.ts
import { createHash } from "node:crypto";
function digest(text) {
  return createHash("sha256").update(text).digest("hex").slice(0, 12);
}

export {
  digest
};
