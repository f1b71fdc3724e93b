const margins = [-2, -0.5, 0, 0.5, 1, 3];
print("margin t:", margins);

for (const loss of ["zero-one", "perceptron", "hinge", "logistic", "squared-margin"]) {
  const { losses, slopes } = engine.loss({ loss }, margins);
  const pulls = slopes.map((slope) => 0 - slope);
  print(loss, "| loss", losses, "| pull", pulls);
}

// The perceptron's loss is least with no boundary at all.
const data = engine.sample("blobs", { n: 30 });
print(
  "at w = 0, b = 0:",
  engine.evaluate({ ...data, loss: "perceptron" }, [0, 0, 0]).value,
);
