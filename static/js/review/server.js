// Requests from the review screen. Failures are of two kinds: worth another try, or refused.

const TIMEOUT_MS = 30_000;
export const DISK_FULL = 507;

/** The server understood and said no; the message is for the editor. */
export class Refusal extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

async function request(url, options = {}) {
  const response = await fetch(url, {
    ...options,
    headers: { Accept: "application/json", ...options.headers },
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  if (response.ok) return response.json();
  if (response.status >= 500 && response.status !== DISK_FULL) throw new Error(response.statusText);
  throw new Refusal((await response.json()).error.message, response.status);
}

export function get(url, query = {}) {
  const address = new URL(url, location.href);
  for (const [name, value] of Object.entries(query)) address.searchParams.set(name, value);
  return request(address);
}

export function post(url, fields) {
  // Read each time: signing in again in another tab changes the token.
  const token = document.cookie.match(/(?:^|; )[^=;]*csrftoken=([^;]*)/)?.[1] ?? "";
  const body = new FormData();
  for (const [name, value] of Object.entries(fields)) body.set(name, value);
  return request(url, { method: "POST", headers: { "X-CSRFToken": token }, body });
}
