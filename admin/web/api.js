// Requests to the server's API. A cookie identifies the user, and a CSRF token shows that this page sent the request.

/**
 * The sign-in state. `user` is the reply from `/me`. `signInAgain` is awaited when the sign-in has expired, and the
 * request is then retried, so that no work is lost.
 */
export const session = { user: null, signInAgain: null };

/** The paths on which a 401 or 403 is final, and does not lead to signing in again. */
const SIGN_IN_PATHS = ["/sign-in", "/invitations/check", "/first-password", "/sign-on", "/sign-out"];

/** Build an API URL, as in `url("/audit", { actor: "x" })`. Empty values are omitted, and a list repeats its name. */
export function url(path, query = {}) {
  const pairs = Object.entries(query).flatMap(([name, value]) => [value].flat().map((each) => [name, each]));
  const search = new URLSearchParams(pairs.filter(([, value]) => (value ?? "") !== "")).toString();
  return `/api/v1${path}${search && `?${search}`}`;
}

/** The idempotency keys of the changes that may have been saved although no reply came, by request. */
const unanswered = new Map();

/** For each file whose upload is being watched, the function that is called with the share that has been sent. */
export const uploadWatchers = new WeakMap();

/** Do what `fetch` does for a watched file. Only XMLHttpRequest reports the progress of an upload. */
function fetchWatched(address, { method, headers, body }) {
  return new Promise((resolve, reject) => {
    const call = new XMLHttpRequest();
    call.open(method, address);
    for (const [name, value] of Object.entries(headers)) call.setRequestHeader(name, value);
    call.upload.onprogress = ({ loaded, total }) => uploadWatchers.get(body)(loaded / total);
    call.onload = () => resolve(new Response(call.response, { status: call.status }));
    call.onerror = call.onabort = () => reject(new Error("The upload did not reach the server."));
    call.send(body);
  });
}

/**
 * Send a request and return its successful response. On failure, throw an Error with the server's `status`, `code` and
 * `values`. The status is 0 if the server was not reached.
 */
async function request(method, path, body, query, key) {
  const json = body !== undefined && !(body instanceof Blob);
  const headers = {
    "X-CSRF-Token": session.user?.csrf_token ?? "",
    ...(json && { "Content-Type": "application/json" }),
    ...(key && { "Idempotency-Key": key }),
  };
  const sent = { method, headers, body: json ? JSON.stringify(body) : body };
  const response = await (uploadWatchers.has(body) ? fetchWatched : fetch)(url(path, query), sent).catch(unreached);
  if (response.ok) return response;
  if (session.user && !SIGN_IN_PATHS.includes(path) && (await renewed(response.status, path))) {
    return request(method, path, body, query, key);
  }
  // A proxy's own errors are not JSON.
  const { detail = response.statusText, code, values } = await response.json().catch(() => ({}));
  throw Object.assign(new Error(detail), { status: response.status, code, values });
}

const unreached = (error) => Promise.reject(Object.assign(error, { status: 0 }));

/** Send a request and return its JSON reply. A change that is sent again after a lost reply is saved only once. */
async function send(method, path, body, query) {
  if (method === "GET" || SIGN_IN_PATHS.includes(path)) {
    return (await request(method, path, body, query)).json().catch(unreached);
  }
  const content = body instanceof Blob ? [body.name, body.size, body.lastModified] : body;
  const change = JSON.stringify([method, url(path, query), content]);
  if (!unanswered.has(change)) unanswered.set(change, crypto.getRandomValues(new Uint32Array(6)).join("-"));
  try {
    const reply = await (await request(method, path, body, query, unanswered.get(change))).json().catch(unreached);
    unanswered.delete(change);
    return reply;
  } catch (error) {
    // A proxy that gave up waiting answers 502 or 504, while the server may go on and save the change.
    if (![0, 502, 504].includes(error.status) && error.code !== "outcome_unknown") unanswered.delete(change);
    throw error;
  }
}

/** Save a file from the API. A lapsed sign-in is renewed first, and any other failure is thrown. */
export async function download(path, query = {}) {
  const link = Object.assign(document.createElement("a"), { href: url(path, query), download: "" });
  if (query.format === "zip") {
    // Recordings may be too large for the page to hold, so the browser takes them straight to disk.
    await get("/me");
  } else {
    const response = await request("GET", path, undefined, query);
    const [, name] = response.headers.get("Content-Disposition").match(/filename\*=UTF-8''([^;]+)/);
    link.download = decodeURIComponent(name);
    link.href = URL.createObjectURL(await response.blob().catch(unreached));
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }
  link.click();
}

/**
 * Try to recover from a sign-in that has expired, or that another tab has replaced. Return whether the refused request
 * should be sent again.
 */
async function renewed(status, path) {
  if (status === 401) return session.signInAgain();
  if (status !== 403 || path === "/me") return false;
  const now = await get("/me");
  if (now.id !== session.user.id || now.csrf_token === session.user.csrf_token) return false;
  session.user = now;
  return true;
}

export const get = (path, query) => send("GET", path, undefined, query);
/** Send a POST. Here and in `put` and `patch`, a Blob is sent as it is, and any other body as JSON. */
export const post = (path, body = {}, query = {}) => send("POST", path, body, query);
export const put = (path, body = {}, query = {}) => send("PUT", path, body, query);
export const patch = (path, body) => send("PATCH", path, body);
export const remove = (path, query, body) => send("DELETE", path, body, query);

/**
 * Return the body that saves a form: the fields of `after` that differ from `before`, and in `seen` their values as the
 * page showed them. The server refuses the save if a colleague has changed one of those since, and leaves the rest.
 */
export function edited(before, after) {
  const names = Object.keys(after).filter((name) => JSON.stringify(after[name]) !== JSON.stringify(before[name]));
  const pick = (values) => Object.fromEntries(names.map((name) => [name, values[name] ?? null]));
  return { ...pick(after), seen: pick(before) };
}
