// A sandboxed page has no storage, and touching it there throws. So does writing to a full one.

const PREFIX = "linlab:";

/** The session's storage is the tab's own. */
type Store = "localStorage" | "sessionStorage";

export function recall(key: string, store: Store = "localStorage"): string | null {
  try {
    return globalThis[store].getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Null forgets the key. False if the browser did not keep the value. */
export function remember(
  key: string,
  value: string | null,
  store: Store = "localStorage",
): boolean {
  try {
    if (value === null) globalThis[store].removeItem(PREFIX + key);
    else globalThis[store].setItem(PREFIX + key, value);
    return true;
  } catch {
    return false;
  }
}

export function storedKeys(start: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

export function hasStorage(): boolean {
  return remember("probe", "1") && remember("probe", null);
}

/** Calls `listener` whenever another tab may have written. Returns the way to stop. */
export function onOtherTab(listener: () => void): () => void {
  // A page that Back restores from memory has missed the storage events meanwhile.
  const events = ["storage", "pageshow"];
  for (const name of events) globalThis.addEventListener?.(name, listener);
  return () => {
    for (const name of events) globalThis.removeEventListener?.(name, listener);
  };
}
