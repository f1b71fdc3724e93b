import { type Check, exactly } from "../../../kit/index.ts";
import { corpus, TRUE_TAGS, train } from "./corpus.ts";

export const checks: Check[] = [
  {
    setup: { transitions: false, step: 20 },
    measure(engine) {
      const sentences = corpus(TRUE_TAGS);
      return {
        withPairs: exactly(train(engine, sentences, true).mistakesByEpoch, [3, 0]),
        without: exactly(train(engine, sentences, false).mistakesByEpoch, [3, 2, 2, 2, 2]),
      };
    },
  },
];
