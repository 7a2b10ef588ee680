// A random id for this browser, by which the server tells a reload from a change of device.

const KEY = "mensetsu-device";

function storedId() {
  try {
    if (!localStorage.getItem(KEY)) localStorage.setItem(KEY, crypto.getRandomValues(new Uint32Array(4)).join("-"));
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

const id = storedId();

/** The header that names this device. Where nothing can be stored, it is left out, and the browser's name serves. */
export const deviceHeader = id ? { "X-Device": id } : {};
