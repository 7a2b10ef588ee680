// State that survives a reload. Storage errors are not fatal, since a browser may refuse to store anything and the
// interview must still work.

const KEEP_UNSENT_MS = 24 * 60 * 60 * 1000;

/**
 * Save a value for this tab only, or delete it if it is null. On a shared computer, closing the tab then leaves no way
 * into the interview.
 */
export function remember(name, value) {
  try {
    if (value === null) sessionStorage.removeItem(`mensetsu.${name}`);
    else sessionStorage.setItem(`mensetsu.${name}`, JSON.stringify(value));
  } catch (error) {
    console.warn(error);
  }
}

export function recall(name) {
  try {
    return JSON.parse(sessionStorage.getItem(`mensetsu.${name}`));
  } catch {
    return null;
  }
}

export function forgetAllBut(name) {
  const kept = recall(name);
  try {
    sessionStorage.clear();
  } catch (error) {
    console.warn(error);
  }
  remember(name, kept);
}

/** Run `act` on the IndexedDB store of unsent answers. Return its request's result, or null on any error. */
async function transact(act) {
  let database;
  try {
    database = await new Promise((resolve, reject) => {
      const opening = indexedDB.open("mensetsu");
      opening.onupgradeneeded = () => opening.result.createObjectStore("unsent", { keyPath: ["session", "turn"] });
      opening.onsuccess = () => resolve(opening.result);
      opening.onerror = () => reject(opening.error);
    });
    return await new Promise((resolve, reject) => {
      const transaction = database.transaction("unsent", "readwrite");
      const request = act(transaction.objectStore("unsent"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
      // Without an explicit commit, the write is lost if the page closes before the request's success event.
      transaction.commit?.();
    });
  } catch (error) {
    console.warn(error);
    return null;
  } finally {
    database?.close();
  }
}

let latest = Promise.resolve();

/** Queue a transaction behind the earlier ones. Callers need not await it, and a `drop` cannot overtake its `keep`. */
const withUnsent = (act) => (latest = latest.then(() => transact(act)));

/**
 * Answers that the server has not acknowledged. They survive closing the tab, and are sent when the same code is
 * entered again.
 */
export const unsent = {
  keep: (answer) => withUnsent((store) => store.put({ ...answer, keptAt: Date.now() })),
  drop: (answer) => withUnsent((store) => store.delete([answer.session, answer.turn])),
  dropOf: (session) => withUnsent((store) => store.delete(IDBKeyRange.bound([session, 0], [session, Infinity]))),
  all: async () => (await withUnsent((store) => store.getAll())) ?? [],

  async dropOld() {
    for (const answer of await this.all()) if (Date.now() - answer.keptAt > KEEP_UNSENT_MS) await this.drop(answer);
  },
};
