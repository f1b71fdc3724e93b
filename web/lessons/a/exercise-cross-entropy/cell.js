const logits = [1, 2, 3];
const label = 0; // The engine counts classes from 0.
const { crossEntropy, squared } = engine.softmax(logits, label);
print("loss:", crossEntropy.value, "gradient:", crossEntropy.gradient);
print("gradient of the squared error:", squared.gradient);

// Test your own formula against finite differences.
function nudged(k, by) {
  const moved = logits.map((logit, j) => (j === k ? logit + by : logit));
  return engine.softmax(moved, label).crossEntropy.value;
}
const slopes = logits.map((_, k) => (nudged(k, 1e-5) - nudged(k, -1e-5)) / 2e-5);
print("finite differences:", slopes);
