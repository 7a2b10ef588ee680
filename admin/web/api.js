// Calls to the server, with the token that this tab signed in with.

const KEY = "mensetsu.staff-token";

export const token = {
  get: () => sessionStorage.getItem(KEY),
  // A header cannot hold every character that might be pasted. A real token is left as it is.
  set: (pasted) => sessionStorage.setItem(KEY, encodeURIComponent(pasted.trim())),
  forget: () => sessionStorage.removeItem(KEY),
};

export async function send(url, { headers, ...options } = {}) {
  const response = await fetch(url, { ...options, headers: { ...headers, Authorization: `Bearer ${token.get()}` } })
    .catch(() => Promise.reject(new Error("The server cannot be reached. Check the connection and try again.")));
  if (response.ok) return response;
  // A proxy's own errors are not JSON.
  const { detail } = await response.json().catch(() => ({}));
  const error = new Error(detail ?? `The server answered ${response.status} ${response.statusText}`);
  throw Object.assign(error, { status: response.status });
}

export async function get(path) {
  return (await send(`/api/v1${path}`)).json();
}

export async function post(path, body = {}) {
  const json = { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  return (await send(`/api/v1${path}`, { method: "POST", ...(body instanceof Blob ? { body } : json) })).json();
}

export async function download(path, name) {
  const url = URL.createObjectURL(await (await send(`/api/v1${path}`)).blob());
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
