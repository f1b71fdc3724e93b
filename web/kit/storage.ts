// A sandboxed page has no storage, and touching it there throws.

export function recall(key: string): string | null {
  try {
    return localStorage.getItem(`linlab:${key}`);
  } catch {
    return null;
  }
}

export function remember(key: string, value: string | null): void {
  try {
    if (value === null) localStorage.removeItem(`linlab:${key}`);
    else localStorage.setItem(`linlab:${key}`, value);
  } catch {
    // The value then lasts as long as the page.
  }
}
