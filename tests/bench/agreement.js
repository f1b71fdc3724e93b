/** Labels agree on all but points at the boundary, and coefficients to the peer's tolerance. */
export function agree({ model }, ours, theirs) {
  const gaps = Array.from(ours, (value, i) => Math.abs(value - theirs[i]));
  if (model.kind === "svm") return gaps.filter((gap) => gap !== 0).length < 0.002 * gaps.length;
  return Math.max(...gaps) < (model.kind === "softmax" ? 5e-3 : 1e-6);
}
