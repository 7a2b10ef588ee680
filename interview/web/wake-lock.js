// Keeping the screen awake during the interview, since a locked screen stops the microphone.

let wanted = false;
let held = null;

function request() {
  // The browser refuses the lock on a low battery. The interview then recovers as from any other interruption.
  if (wanted && !document.hidden) held = navigator.wakeLock?.request("screen").catch(() => null);
}

export async function keepAwake(awake) {
  wanted = awake;
  if (awake) request();
  else (await held)?.release();
}

// The browser releases the lock whenever the page is hidden.
document.addEventListener("visibilitychange", request);
// Safari grants a lock without a recent tap only if the page has already obtained one just after a tap.
const primeLock = () => navigator.wakeLock?.request("screen").then((lock) => lock.release(), () => {});
document.addEventListener("click", primeLock, { once: true, capture: true });
