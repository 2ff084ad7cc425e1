import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);

// src/errors.ts
var UserError = class extends Error {
};
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}
function hasCode(error, code) {
  return error instanceof Error && "code" in error && error.code === code;
}
function isMissingFile(error) {
  return hasCode(error, "ENOENT");
}
function describeError(error) {
  if (!(error instanceof Error)) return String(error);
  const isFromSystem = "syscall" in error;
  return error instanceof UserError || isFromSystem ? error.message : `kube-model-bot has a bug. Please report it.
${error.stack}`;
}

export {
  UserError,
  messageOf,
  hasCode,
  isMissingFile,
  describeError
};
