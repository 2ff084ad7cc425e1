import { createWriteStream } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import path from "node:path";
import { pipeline } from "node:stream/promises";
import type { ReadableStream } from "node:stream/web";
import { messageOf, UserError } from "../../errors.ts";
import { fetchFor } from "../../net/fetch.ts";
import { retrying } from "../../net/retry.ts";
import { repositoryAddress } from "../addresses.ts";

const LARGEST_MEBIBYTES = 128;
const TIMEOUT_MS = 5 * 60 * 1000;

/** A file attached to a release. Its public address costs no API quota and takes no token. */
export class Asset {
  private readonly url: string;

  constructor(repository: string, tag: string, name: string) {
    this.url = `${repositoryAddress(repository)}/releases/download/${tag}/${name}`;
  }

  exists(): Promise<boolean> {
    return this.request((body) => body.cancel());
  }

  /** Writes nothing if the release has no such file. */
  async saveAs(file: string): Promise<void> {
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
  private async request(read: (body: ReadableStream<Uint8Array>) => Promise<void>): Promise<boolean> {
    const attempt = async () => {
      const { ok, status, body } = await fetchFor(this.url)(this.url, {
        signal: AbortSignal.timeout(TIMEOUT_MS),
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
}

async function* limitSize(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > LARGEST_MEBIBYTES * 2 ** 20)
      throw new UserError(`it is larger than the limit of ${LARGEST_MEBIBYTES} MiB`);
    yield chunk;
  }
}
