const data = engine.sample("thin", { seed: 1 });
const [b, length] = [-0.8, 1.8];

// Turn w through a full circle. The engine lists the bias first: (b, w1, w2).
const degrees = Array.from({ length: 361 }, (_, i) => i - 135);
const lines = degrees.map((angle) => {
  const radians = (angle * Math.PI) / 180;
  return [b, length * Math.cos(radians), length * Math.sin(radians)];
});

const curves = ["zero-one", "hinge"].map((loss) => {
  const y = lines.map((line) => engine.evaluate({ ...data, loss }, line).value);
  print(
    loss,
    "gradient at 90°:",
    engine.evaluate({ ...data, loss }, lines[225]).gradient,
  );
  return { x: degrees, y, line: true, label: loss };
});
plot(...curves);
