/** A drag or a playback is over once it has rested this long, or at any of these events. */
const REST_MS = 250;
const ENDINGS = ["pointerup", "pointercancel", "keyup", "click", "visibilitychange", "pagehide"];

interface Errand {
  /** Asks for it, when the gesture is over. */
  plan(): void;
  /** Does it now, if it was asked for. */
  finish(): void;
}

/** Work that need not be done at each move of a gesture, but once at its end. */
export function afterGesture(act: () => void): Errand {
  let timer: ReturnType<typeof setTimeout> | undefined;

  function plan(): void {
    clearTimeout(timer);
    timer = setTimeout(finish, REST_MS);
  }

  function finish(): void {
    if (timer === undefined) return;
    clearTimeout(timer);
    timer = undefined;
    act();
  }

  for (const type of ENDINGS) addEventListener(type, finish, true);
  return { plan, finish };
}
