import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);

// src/log.ts
function backlogOf(stream) {
  if (!stream.writableNeedDrain) return void 0;
  return new Promise((resolve) => {
    const done = () => {
      stream.off("drain", done).off("close", done);
      resolve();
    };
    stream.on("drain", done).on("close", done);
  });
}

export {
  backlogOf
};
