// JSON requests on a network that may stall, drop the answer, or answer in the site's place.

import { csrfToken } from "../requests.js";

/**
 * @typedef {object} Answer
 * @property {number} status 0 when no answer of ours came.
 * @property {any} body
 * @property {number} retryAfter In seconds.
 */

/** @type {Answer} */
export const NO_ANSWER = { status: 0, body: null, retryAfter: 0 };
const TIMEOUT_MS = 8000;
// Browsers refuse keepalive requests past 64 KB in all.
const MAX_KEEPALIVE_LENGTH = 8000;
const COOKIES_URL = "/offline/cookies/";

/** The CSRF token that we had when the server last made sure of our cookies. */
let checkedToken = "";

/** @param {string} url @param {string} method @param {unknown} [sent] @returns {Promise<Answer>} */
async function exchange(url, method, sent) {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
  const body = sent === undefined ? undefined : JSON.stringify(sent);
  try {
    const response = await fetch(url, {
      method,
      body,
      cache: "no-store",
      signal: timeout.signal,
      // Lets a change finish its journey when the page is closed just after it.
      keepalive: method !== "GET" && (body?.length ?? 0) < MAX_KEEPALIVE_LENGTH,
      headers: {
        Accept: "application/json",
        "X-CSRFToken": csrfToken(),
        ...(body && { "Content-Type": "application/json" }),
      },
    });
    const { status, headers } = response;
    const isJson = status !== 204 && headers.get("Content-Type")?.includes("json");
    // A Wi-Fi sign-in page says 200 too.
    if (status === 200 && !isJson) return NO_ANSWER;
    const retryAfter = Number(headers.get("Retry-After")) || 0;
    return { status, body: isJson ? await response.json() : null, retryAfter };
  } catch {
    return NO_ANSWER;
  } finally {
    clearTimeout(timer);
  }
}

async function renewCookies() {
  const renewed = (await exchange(COOKIES_URL, "GET")).status === 204;
  if (renewed) checkedToken = csrfToken();
  return renewed;
}

/**
 * Never throws. `asVisitor` is for a request that makes something this browser's: the cookie that
 * names the browser must exist beforehand, since the answer that would set it may be lost.
 *
 * @param {string} url
 * @param {{method?: string, body?: unknown, asVisitor?: boolean}} [options]
 * @returns {Promise<Answer>}
 */
export async function request(url, { body, method = body ? "POST" : "GET", asVisitor } = {}) {
  if (method === "GET") return exchange(url, method);
  const mustRenew = !csrfToken() || (asVisitor && checkedToken !== csrfToken());
  if (mustRenew && !(await renewCookies())) return NO_ANSWER;
  const answer = await exchange(url, method, body);
  if (answer.status !== 403 || mustRenew) return answer;
  return (await renewCookies()) ? exchange(url, method, body) : NO_ANSWER;
}

/** Whether the site itself refused, for a reason that waiting will not mend. @param {Answer} answer */
export function isFinal({ status, body }) {
  const mayPass = [408, 429].includes(status) || body?.code === "csrf_failed";
  return status >= 400 && status < 500 && typeof body?.code === "string" && !mayPass;
}

export async function siteAnswers() {
  return (await exchange("/offline/ping/", "GET")).status === 204;
}
