const data = engine.sample("unrelated", { seed: 11 }); // 1000 features of pure noise
const screening = { kind: "ols", screen: 10 };

function accuracy(request) {
  const { predictions } = engine.crossValidate({ ...request, folds: 5, seed: 11 });
  return engine.compare(predictions.map(Math.sign), data.columns.y).accuracy;
}

// Wrong: choose the features on all the rows, then cross-validate what is left.
const features = engine.fit({ ...data, model: screening }).terms.slice(1);
print("chosen:", features.join(" "));
print("outside the loop:", accuracy({ ...data, features, model: { kind: "ols" } }));

// Right: the choice is part of the model, so each fold makes its own.
print("inside the loop:", accuracy({ ...data, model: screening }));
