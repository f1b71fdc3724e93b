import { classification } from "./classification.ts";
import { regression } from "./regression.ts";
import { svm } from "./svm.ts";

export const READY = { regression, classification, svm };
