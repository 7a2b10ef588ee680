// What outlives a reload. A browser may refuse to store anything, and the interview must go on all the same.

const KEEP_UNSENT_MS = 24 * 60 * 60 * 1000;

/** For this tab only: on a shared computer, closing it leaves no way into the interview. */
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
      // Otherwise it commits only if the page is still there to hear that the request succeeded.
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

/** One at a time: callers need not wait, and a drop must not overtake its keep. */
const withUnsent = (act) => (latest = latest.then(() => transact(act)));

/** Answers that the server has not acknowledged. They outlive the tab, and are sent when their code is given again. */
export const unsent = {
  keep: (answer) => withUnsent((store) => store.put({ ...answer, keptAt: Date.now() })),
  drop: (answer) => withUnsent((store) => store.delete([answer.session, answer.turn])),
  dropOf: (session) => withUnsent((store) => store.delete(IDBKeyRange.bound([session, 0], [session, Infinity]))),
  all: async () => (await withUnsent((store) => store.getAll())) ?? [],

  async dropOld() {
    for (const answer of await this.all()) if (Date.now() - answer.keptAt > KEEP_UNSENT_MS) await this.drop(answer);
  },
};
