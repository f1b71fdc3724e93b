const model = {
  kind: "perceptron",
  order: "shuffled",
  seed: 5,
  epochs: 20,
  ties: "positive",
};

for (const recipe of ["thin", "xor", "blobs"]) {
  const data = engine.sample(recipe, { seed: 5 });
  const fit = engine.fit({ ...data, model });
  const { bound } = engine.mistakeBound(data);
  print(
    recipe,
    bound === null ? "is not separable" : `allows ${Math.floor(bound)} mistakes`,
  );
  print("  mistakes in each epoch:", fit.mistakesByEpoch);
}
