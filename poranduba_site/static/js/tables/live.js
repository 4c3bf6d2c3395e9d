// Keeps a page in step with its table: a socket says when to look, and polling stands in for it.

import { post } from "../requests.js";

const NO_ANSWER = { status: 0, body: null, retryAfter: 0 };
const POLL_MS = 2000;
// A socket can look open and be dead, and a broadcast can be lost, so even then we look sometimes.
const CHECK_MS = 15000;
const LONGEST_RETRY_MS = 15000;
const REQUEST_TIMEOUT_MS = 8000;
// Browsers refuse keepalive requests past 64 KB in all.
const LONGEST_KEEPALIVE_BODY = 8000;

/** GET, or POST `sent`. Resolves to {status, body, retryAfter}; status 0 means no answer of ours. */
export async function request(url, sent, headers = {}) {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), REQUEST_TIMEOUT_MS);
  const options = { signal: timeout.signal, cache: "no-store", headers: { Accept: "application/json", ...headers } };
  try {
    // Keepalive lets a tap finish its journey when the page is closed just after it.
    const keepalive = JSON.stringify(sent ?? "").length < LONGEST_KEEPALIVE_BODY;
    const response = await (sent ? post(url, sent, { ...options, keepalive }) : fetch(url, options));
    const hasJson = response.status !== 204 && response.headers.get("Content-Type")?.includes("json");
    // A Wi-Fi sign-in page says 200 too.
    if (response.status === 200 && !hasJson) return NO_ANSWER;
    return {
      status: response.status,
      body: hasJson ? await response.json() : null,
      retryAfter: Number(response.headers.get("Retry-After")) || 0,
    };
  } catch {
    return NO_ANSWER;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Call `sync` whenever the table may have changed, never twice at once.
 *
 * `sync` resolves to the result of its last `request`. `version` returns the version on screen.
 * `onStatus` hears "live", "polling", "offline", "trouble" (the server answers with errors) or
 * "gone". Returns a function that asks for a sync now. `signal` stops it all.
 */
export function followTable({ tableId, version, sync, onStatus = () => {}, signal = new AbortController().signal }) {
  let socket = null;
  let socketFailures = 0;
  let reconnectTimer = null;
  let pollTimer = null;
  let busy = false;
  let asked = false;
  let announced = null;
  let quietUntil = 0;
  let status = 200;
  let isGone = false;

  const socketIsOpen = () => socket?.readyState === WebSocket.OPEN;
  const answered = () => status >= 200 && status < 300;

  function report() {
    if (isGone) onStatus("gone");
    else if (status === 0) onStatus("offline");
    else if (!answered()) onStatus("trouble");
    else onStatus(socketIsOpen() ? "live" : "polling");
  }

  function schedulePoll() {
    clearTimeout(pollTimer);
    if (isGone) return;
    const relaxed = answered() && (socketIsOpen() || document.hidden);
    pollTimer = setTimeout(syncNow, Math.max(relaxed ? CHECK_MS : POLL_MS, quietUntil - Date.now()));
  }

  async function syncNow() {
    asked = true;
    if (busy || signal.aborted) return;
    busy = true;
    try {
      while (Date.now() >= quietUntil && (asked || announced > version())) {
        asked = false;
        announced = null;
        const result = await sync();
        status = result.status;
        isGone = result.body?.code === "no_such_table";
        quietUntil = Date.now() + 1000 * Math.min(result.retryAfter, 60);
        if (!answered()) break;
      }
    } finally {
      busy = false;
      report();
      schedulePoll();
    }
  }

  function connect() {
    clearTimeout(reconnectTimer);
    if (socket || isGone || signal.aborted) return;
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    try {
      socket = new WebSocket(`${scheme}://${location.host}/ws/tables/${tableId}/`);
    } catch {
      return; // Before iOS 16, the policy's 'self' does not cover sockets. Polling stands in.
    }
    socket.addEventListener("message", (message) => {
      socketFailures = 0;
      announced = JSON.parse(message.data).version;
      if (busy) return;
      if (announced !== version() || !answered()) syncNow();
      else report();
    });
    socket.addEventListener("close", () => {
      socket = null;
      // Spread out, so that a restarted server is not met by every phone in the same instant.
      const delay = Math.min(500 * 2 ** socketFailures, LONGEST_RETRY_MS) * (0.5 + Math.random());
      reconnectTimer = setTimeout(connect, delay);
      if (socketFailures++ === 0) syncNow();
    });
  }

  function wake() {
    if (document.hidden) return;
    connect();
    syncNow();
  }

  signal.addEventListener("abort", () => socket?.close());
  addEventListener("online", wake);
  addEventListener("offline", syncNow);
  addEventListener("pageshow", (event) => event.persisted && wake());
  document.addEventListener("visibilitychange", wake);
  connect();
  schedulePoll();
  return syncNow;
}
