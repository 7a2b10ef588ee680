// A screen that locks stops the microphone.

let wanted = false;
let held = null;

function request() {
  // It is refused on a low battery. The interview then recovers as from any other interruption.
  if (wanted && !document.hidden) held = navigator.wakeLock?.request("screen").catch(() => null);
}

export async function keepAwake(awake) {
  wanted = awake;
  if (awake) request();
  else (await held)?.release();
}

// The browser lets the lock go whenever the page is hidden.
document.addEventListener("visibilitychange", request);
// Safari grants a lock long after a tap only to a page that has had one just after a tap.
const rehearse = () => navigator.wakeLock?.request("screen").then((lock) => lock.release(), () => {});
document.addEventListener("click", rehearse, { once: true, capture: true });
