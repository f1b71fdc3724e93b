// A change of language loads another page, so the work waits for it in the browser's storage.
import { del, get, set } from "idb-keyval";
import { useEffect } from "preact/hooks";
import type { Plan, Source } from "../work.ts";

const KEY = "linlab:handover";

interface Handover {
  source: Source;
  plan: Plan;
}

export async function takeHandover(): Promise<Handover | undefined> {
  if (location.hash !== "#resume") return undefined;
  history.replaceState(null, "", location.pathname);
  const waiting = await get<Handover>(KEY);
  await del(KEY);
  return waiting;
}

/** Without storage the other language opens in a new tab, and the work stays in this one. */
export function useHandover(work: Handover | undefined): void {
  useEffect(() => {
    const link = document.querySelector("a[data-keeps-state]") as HTMLAnchorElement;
    link.onclick = async (event) => {
      if (!work) return;
      event.preventDefault();
      try {
        await set(KEY, { source: work.source, plan: work.plan });
        window.onbeforeunload = null;
        location.assign(`${link.href}#resume`);
      } catch {
        open(link.href);
      }
    };
  }, [work]);
}
