import { HttpClient } from "@actions/http-client";
import { fetch, type RequestInit, type Response } from "undici";

/** Node's own `fetch` ignores the proxy that a self-hosted runner may need to reach this server. */
export function fetchFor(server: string): (url: string, init?: RequestInit) => Promise<Response> {
  const dispatcher = new HttpClient().getAgentDispatcher(server);
  return (url, init) => fetch(url, { ...init, dispatcher });
}
