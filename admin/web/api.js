// Calls to the server. The cookie says who we are, and the CSRF token that the call comes from this page.

/** `user` is the answer of `/me`. `signInAgain` is awaited when a sign-in has lapsed, so that no work is lost to it. */
export const session = { user: null, signInAgain: null };

const OPEN = ["/sign-in", "/first-password", "/sign-out"];

/** `url("/audit", { actor: "x", action: "" })`. Empty values are left out, and a list repeats its name. */
export function url(path, query = {}) {
  const pairs = Object.entries(query).flatMap(([name, value]) => [value].flat().map((each) => [name, each]));
  const search = new URLSearchParams(pairs.filter(([, value]) => (value ?? "") !== "")).toString();
  return `/api/v1${path}${search && `?${search}`}`;
}

/** Throws an Error with the server's `status` and `code`. The status is 0 if the server was not reached. */
async function send(method, path, body, query) {
  const json = body !== undefined && !(body instanceof Blob);
  const headers = {
    "X-CSRF-Token": session.user?.csrf_token ?? "",
    ...(json && { "Content-Type": "application/json" }),
  };
  const response = await fetch(url(path, query), { method, headers, body: json ? JSON.stringify(body) : body }).catch(
    (error) => Promise.reject(Object.assign(error, { status: 0 })),
  );
  if (response.ok) return response.json();
  if (session.user && !OPEN.includes(path) && (await renewed(response.status, path))) {
    return send(method, path, body, query);
  }
  // A proxy's own errors are not JSON.
  const { detail = `${response.status} ${response.statusText}`, code } = await response.json().catch(() => ({}));
  throw Object.assign(new Error(detail), { status: response.status, code });
}

/** Whether a refusal came from a sign-in that had lapsed, or that another tab had replaced, and is now mended. */
async function renewed(status, path) {
  if (status === 401) return session.signInAgain();
  if (status !== 403 || path === "/me") return false;
  const now = await get("/me");
  if (now.id !== session.user.id || now.csrf_token === session.user.csrf_token) return false;
  session.user = now;
  return true;
}

export const get = (path, query) => send("GET", path, undefined, query);
/** A body is JSON, or a file. */
export const post = (path, body = {}, query = {}) => send("POST", path, body, query);
export const put = (path, body = {}, query = {}) => send("PUT", path, body, query);
export const patch = (path, body) => send("PATCH", path, body);
export const remove = (path, query) => send("DELETE", path, undefined, query);
