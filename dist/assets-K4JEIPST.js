import { createRequire as _createRequire } from "node:module"; const require = _createRequire(import.meta.url);
import {
  fetchFor
} from "./chunk-U42246PJ.js";
import {
  repositoryAddress
} from "./chunk-7WAYIP3Z.js";
import "./chunk-3DQW24AC.js";
import {
  retrying
} from "./chunk-WW4AR54B.js";
import {
  UserError,
  messageOf
} from "./chunk-DUP3HG5U.js";
import "./chunk-S7E3STRO.js";

// src/upstreams/project/assets.ts
var { createWriteStream } = require("node:fs");
import { mkdir, rename, rm } from "node:fs/promises";
import path from "node:path";
import { pipeline } from "node:stream/promises";
var LARGEST_MEBIBYTES = 128;
var TIMEOUT_MS = 5 * 60 * 1e3;
var Asset = class {
  url;
  constructor(repository, tag, name) {
    this.url = `${repositoryAddress(repository)}/releases/download/${tag}/${name}`;
  }
  exists() {
    return this.request((body) => body.cancel());
  }
  /** Writes nothing if the release has no such file. */
  async saveAs(file) {
    const partial = `${file}.partial-${process.pid}`;
    await this.request(async (body) => {
      await mkdir(path.dirname(file), { recursive: true });
      try {
        await pipeline(body, limitSize, createWriteStream(partial));
        await rename(partial, file);
      } finally {
        await rm(partial, { force: true });
      }
    });
  }
  /** Resolves to whether the file is there. */
  async request(read) {
    const attempt = async () => {
      const { ok, status, body } = await fetchFor(this.url)(this.url, {
        signal: AbortSignal.timeout(TIMEOUT_MS)
      });
      if (body) await (ok ? read(body) : body.cancel());
      if (!ok && status !== 404) throw new Error(`the server answered with status ${status}`);
      return ok;
    };
    try {
      return await retrying(attempt, (error) => error instanceof UserError);
    } catch (error) {
      throw new UserError(`Could not download ${this.url}: ${messageOf(Object(error).cause ?? error)}.`);
    }
  }
};
async function* limitSize(chunks) {
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > LARGEST_MEBIBYTES * 2 ** 20)
      throw new UserError(`it is larger than the limit of ${LARGEST_MEBIBYTES} MiB`);
    yield chunk;
  }
}
export {
  Asset
};
