export function csrfToken() {
  return document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? "";
}

// crypto.randomUUID is missing on plain HTTP; getRandomValues is not.
export function randomId() {
  const bytes = crypto.getRandomValues(new Uint8Array(12));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

// Sends JSON or FormData as this browser, and gives back fetch's response.
export function post(url, body, options = {}) {
  const isForm = body instanceof FormData;
  const headers = { Accept: "application/json", "X-CSRFToken": csrfToken(), ...options.headers };
  if (!isForm) headers["Content-Type"] = "application/json";
  return fetch(url, { method: "POST", ...options, headers, body: isForm ? body : JSON.stringify(body) });
}
