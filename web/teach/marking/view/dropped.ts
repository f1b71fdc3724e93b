import type { GivenFile } from "../intake.ts";

/** A file that cannot be read comes back empty, and so is listed as damaged. */
export async function given(file: File, name = file.name): Promise<GivenFile> {
  return { name, bytes: new Uint8Array(await file.arrayBuffer().catch(() => new ArrayBuffer(0))) };
}

async function filesUnder(entry: FileSystemEntry): Promise<GivenFile[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((done, fail) =>
      (entry as FileSystemFileEntry).file(done, fail),
    ).catch(() => new File([], entry.name));
    return [await given(file, entry.fullPath.slice(1))];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: GivenFile[] = [];
  // A folder is read a hundred entries at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((done) =>
      reader.readEntries(done, () => done([])),
    );
    if (batch.length === 0) return files;
    files.push(...(await Promise.all(batch.map(filesUnder))).flat());
  }
}

/** The files of a drop, with those inside its folders. */
export async function droppedFiles({ items }: DataTransfer): Promise<GivenFile[]> {
  const reading = [...items].map((item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesUnder(entry) : file ? given(file) : [];
  });
  return (await Promise.all(reading)).flat();
}
