// Files too large for localStorage. Saved work names them by an id, and they never change.
import { del, get, keys, set } from "idb-keyval";

const PREFIX = "linlab:file:";

/** False if the browser did not keep the file. */
export async function keepAttachment(id: string, bytes: Uint8Array): Promise<boolean> {
  try {
    await set(PREFIX + id, bytes);
    return true;
  } catch {
    return false;
  }
}

export async function recallAttachment(id: string): Promise<Uint8Array | undefined> {
  try {
    return await get<Uint8Array>(PREFIX + id);
  } catch {
    return undefined;
  }
}

export async function forgetAttachments(isUnused: (id: string) => boolean): Promise<void> {
  const stored = (await keys()).map(String).filter((key) => key.startsWith(PREFIX));
  const unused = stored.filter((key) => isUnused(key.slice(PREFIX.length)));
  await Promise.all(unused.map((key) => del(key)));
}
