const SLICE_MS = 8;
/** A drag needs most of each frame for itself. */
const SLICE_IN_GESTURE_MS = 1;

/** Advances a generator for a few milliseconds at a time, between frames. Returns how to stop. */
export function runInSlices<Progress>(
  work: Iterator<Progress>,
  onProgress: (latest: Progress) => void,
  delayMs = 0,
  isInGesture = (): boolean => false,
): () => void {
  let timer = setTimeout(function advance(): void {
    const deadline = performance.now() + (isInGesture() ? SLICE_IN_GESTURE_MS : SLICE_MS);
    const yielded: Progress[] = [];
    let step = work.next();
    for (; !step.done; step = work.next()) {
      yielded[0] = step.value;
      if (performance.now() >= deadline) break;
    }
    if (!step.done) timer = setTimeout(advance);
    if (yielded.length > 0) onProgress(yielded[0]);
  }, delayMs);
  return () => clearTimeout(timer);
}
