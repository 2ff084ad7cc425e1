import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { execa } from "execa";
import { afterThisFile } from "../clean-up.ts";
import { GIT_ENVIRONMENT } from "../scratch.ts";

/** Ends a handler with an error reply. */
export class Refusal extends Error {
  constructor(
    readonly status,
    message,
    readonly errors?,
  ) {
    super(message);
  }
}

/**
 * A server on loopback, until the test file has run. `handle(request)` gives
 * `{ status, headers, json | bytes }`. Every exchange is added to `traffic.requests`, and `traffic.fault(request)` may
 * name one of FAULTS, or give a function like them.
 */
export async function serve(handle, traffic) {
  const server = createServer(async (incoming, response) => {
    const url = new URL(incoming.url, `http://${incoming.headers.host}`);
    const bytes = await buffer(incoming).catch(() => undefined);
    if (!bytes) return;
    const isGit = /\/(info\/refs|git-\w+-pack)$/.test(url.pathname);
    const request = {
      method: incoming.method,
      url,
      path: decodeURIComponent(url.pathname),
      headers: incoming.headers,
      authorizations: incoming.headersDistinct.authorization ?? [],
      bytes,
      json: !isGit && bytes.length > 0 ? JSON.parse(bytes.toString()) : undefined,
      isGit,
      // Git first probes with an empty message before it sends a large push.
      isWrite: isGit ? url.pathname.endsWith("/git-receive-pack") && bytes.length > 4 : incoming.method !== "GET",
    };
    traffic.requests.push(request);
    const act = async () => {
      request.reply = await answer(handle, request);
      return request.reply;
    };
    const fault = traffic.fault?.(request);
    await (FAULTS[fault] ?? fault ?? (async () => send(response, await act())))(response, act);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  afterThisFile(close);
  return { url: `http://127.0.0.1:${server.address().port}`, close };
}

async function answer(handle, request) {
  try {
    return { status: 200, ...(await handle(request)) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { status, message, errors } = error;
    return { status, json: { message, errors, documentation_url: "https://docs.github.com/rest" } };
  }
}

function begin(response, { status, headers, json, bytes = Buffer.from(JSON.stringify(json)) }) {
  response.writeHead(status, {
    "content-type": "application/json; charset=utf-8",
    ...headers,
    "content-length": bytes.length,
  });
  return bytes;
}

export function send(response, reply) {
  response.end(begin(response, reply));
}

const BAD_GATEWAY = { status: 502, json: { message: "Server Error" } };

export const FAULTS = {
  "5xx before it took effect": (response) => send(response, BAD_GATEWAY),
  "5xx after it took effect": async (response, act) => {
    await act();
    send(response, BAD_GATEWAY);
  },
  reset: async (response, act) => {
    await act();
    response.socket?.resetAndDestroy();
  },
  "cut-off body": async (response, act) => {
    const bytes = begin(response, await act());
    response.write(bytes.subarray(0, bytes.length >> 1), () => response.destroy());
  },
  "rate limit": (response) =>
    send(response, {
      status: 403,
      headers: { "x-ratelimit-remaining": "0", "x-ratelimit-reset": String(Math.ceil(Date.now() / 1000) + 3600) },
      json: { message: "API rate limit exceeded for installation." },
    }),
};

/** One page of a list, with GitHub's Link header. */
export function page({ url }, items, shape) {
  const size = Math.min(Number(url.searchParams.get("per_page") ?? 30), 100);
  const number = Number(url.searchParams.get("page") ?? 1);
  const next = new URL(url);
  next.searchParams.set("page", number + 1);
  const headers = number * size < items.length ? { link: `<${next}>; rel="next"` } : {};
  return { headers, json: items.slice((number - 1) * size, number * size).map(shape) };
}

/** Real git over HTTP, for the repositories under `root`. */
export async function gitBackend(root, { method, url, path, headers, bytes }) {
  const { stdout } = await execa("git", ["http-backend"], {
    input: bytes,
    encoding: "buffer",
    stripFinalNewline: false,
    reject: false,
    env: {
      ...GIT_ENVIRONMENT,
      GIT_PROJECT_ROOT: root,
      GIT_HTTP_EXPORT_ALL: "1",
      REMOTE_USER: "bot",
      PATH_INFO: path,
      QUERY_STRING: url.search.slice(1),
      REQUEST_METHOD: method,
      CONTENT_TYPE: headers["content-type"],
      HTTP_CONTENT_ENCODING: headers["content-encoding"],
      GIT_PROTOCOL: headers["git-protocol"],
    },
  });
  const output = Buffer.from(stdout);
  const split = output.indexOf("\r\n\r\n");
  const lines = output.subarray(0, split).toString().split("\r\n");
  const { status = "200", ...fields } = Object.fromEntries(
    lines.map((line) => line.split(": ")).map(([name, value]) => [name.toLowerCase(), value]),
  );
  return { status: Number.parseInt(status, 10), headers: fields, bytes: output.subarray(split + 4) };
}
