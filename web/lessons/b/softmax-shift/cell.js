for (const lift of [0, 706, 707, 1000, -1000]) {
  const scores = [1, 2, 3].map((score) => score + lift);
  const { naive, probabilities } = engine.softmax(scores);
  print("scores:", scores);
  print("  as written:        ", naive);
  print("  maximum subtracted:", probabilities);
}

// With two classes, softmax is the sigmoid of the difference.
print(
  engine.softmax([5, 3]).probabilities[0],
  engine.respond("logit", [5 - 3]).means[0],
);
