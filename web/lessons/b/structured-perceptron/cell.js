const [dogs, fish, swim, eat] = [0, 1, 2, 3];
const [N, V] = [0, 1];
const corpus = [
  { words: [dogs, fish], tags: [N, V] },
  { words: [fish, swim], tags: [N, V] },
  { words: [dogs, eat, fish], tags: [N, V, N] },
  { words: [fish, eat, fish], tags: [N, V, N] },
];

for (const transitions of [true, false]) {
  const tagger = { words: 4, tags: 2, transitions };
  const fit = engine.trainTagger(tagger, corpus, { epochs: 5 });
  print("tag-tag features:", transitions, "| mistakes", fit.mistakesByEpoch);
  const { tags } = engine.tag(tagger, fit.weights, [fish, fish]);
  print('  the new sentence "fish fish":', ...tags.map((tag) => "NV"[tag]));
}
