import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  UserError,
  hasCode,
  isMissingFile
} from "./chunk-DUP3HG5U.js";

// src/files.ts
var { lstatSync, mkdirSync, readFileSync, realpathSync, rmSync, writeFileSync } = require("node:fs");
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
function readBytes(root, file) {
  try {
    return readFileSync(resolveInside(root, file));
  } catch (error) {
    if (isMissingFile(error)) return void 0;
    if (hasCode(error, "EISDIR")) throw new UserError(`"${file}" is a folder, not a file.`);
    throw error;
  }
}
function readText(root, file) {
  try {
    const bytes = readBytes(root, file);
    return bytes && new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch (error) {
    throw error instanceof TypeError ? new UserError(`"${file}" is not UTF-8 text. Save it as UTF-8.`) : error;
  }
}
function applyEdits(root, edits) {
  for (const { path: file, content } of edits) {
    const target = resolveInside(root, file);
    if (content === null) {
      rmSync(target, { force: true });
    } else {
      mkdirSync(path.dirname(target), { recursive: true });
      writeFileSync(target, content);
    }
  }
}
function resolveInside(root, file) {
  const target = path.resolve(root, file);
  let existing = target;
  while (!lstatSync(existing, { throwIfNoEntry: false })) existing = path.dirname(existing);
  const [first] = path.relative(realpathSync.native(root), followLinks(existing, file)).split(path.sep);
  if (first === ".." || first === ".git") throw new UserError(`"${file}" leads out of the repository.`);
  return target;
}
function followLinks(existing, file) {
  try {
    return realpathSync.native(existing);
  } catch (error) {
    if (isMissingFile(error)) throw new UserError(`"${file}" goes through a symbolic link that leads nowhere.`);
    throw error;
  }
}
function lineEndingOf(text) {
  return text.includes("\r\n") ? "\r\n" : "\n";
}
function lineAt(text, offset) {
  return text.slice(0, offset).split("\n").length;
}
async function inTemporaryFolder(work) {
  const folder = await mkdtemp(path.join(tmpdir(), "kube-model-bot-"));
  try {
    return await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

export {
  readBytes,
  readText,
  applyEdits,
  resolveInside,
  lineEndingOf,
  lineAt,
  inTemporaryFolder
};
