// The course platform's side of SCORM 1.2.

interface Api {
  LMSInitialize(nothing: ""): string;
  LMSFinish(nothing: ""): string;
  LMSCommit(nothing: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
}

/** A commit is a request to the platform's server, so a drag must not send one for each move. */
const COMMIT_AFTER_MS = 1000;

function apiAbove(start: Window | null): Api | undefined {
  for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
    try {
      const { API } = frame as Window & { API?: Api };
      if (API) return API;
    } catch {
      // A frame of another origin may not be read, but the one above it might.
    }
  }
  return undefined;
}

/** HH:MM:SS */
function timespan(milliseconds: number): string {
  const seconds = Math.round(milliseconds / 1000);
  const parts = [seconds / 3600, (seconds / 60) % 60, seconds % 60];
  return parts.map((part) => String(Math.floor(part)).padStart(2, "0")).join(":");
}

export interface Platform {
  get(name: string): string;
  /** False if the platform refused any of them. */
  set(values: Record<string, string>): boolean;
}

/** Opens a session, which lasts until the page is left. Undefined outside a course platform. */
export function findPlatform(page: Window): Platform | undefined {
  const api = apiAbove(page) ?? apiAbove(page.opener) ?? apiAbove(page.top?.opener);
  if (!api || String(api.LMSInitialize("")) !== "true") return undefined;
  const began = performance.now();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isOpen = true;

  function set(values: Record<string, string>): boolean {
    if (!api || !isOpen) return false;
    const all = { ...values, "cmi.core.session_time": timespan(performance.now() - began) };
    const replies = Object.entries(all).map(([name, value]) => api.LMSSetValue(name, value));
    timer ??= setTimeout(commit, COMMIT_AFTER_MS);
    return replies.every((reply) => String(reply) === "true");
  }
  function commit(): void {
    clearTimeout(timer);
    timer = undefined;
    if (isOpen) api?.LMSCommit("");
  }
  function finish(): void {
    set({});
    commit();
    if (isOpen) api?.LMSFinish("");
    isOpen = false;
  }

  // Browsers refuse a platform's blocking request once the page has begun to unload.
  page.addEventListener("beforeunload", commit);
  page.addEventListener("pagehide", finish);
  set({ "cmi.core.exit": "suspend" });
  return { get: (name) => String(api.LMSGetValue(name) ?? ""), set };
}
