export interface Course {
  id: "a" | "b" | "c";
  /** A chapter's title is the site's string `chapter.<id>`. */
  chapters: { id: string; slugs: string[] }[];
}

const PLAN: Course[] = [
  {
    id: "a",
    chapters: [
      {
        id: "framework",
        slugs: ["supervised-learning", "three-choices", "loss-from-noise", "why-linear"],
      },
      {
        id: "descent",
        slugs: ["least-squares", "lms-rule", "learning-rate", "feature-scaling", "sgd-noise-floor"],
      },
      { id: "projection", slugs: ["normal-equation", "collinear-columns", "minimum-norm"] },
      { id: "noise", slugs: ["gaussian-likelihood", "outliers", "coefficient-uncertainty"] },
      { id: "curves", slugs: ["polynomial-features", "locally-weighted", "boundary-bias"] },
      {
        id: "classification",
        slugs: [
          "least-squares-classifier",
          "sigmoid",
          "logistic-likelihood",
          "margin-losses",
          "separable-data",
          "threshold-perceptron",
          "newton-method",
          "affine-invariance",
        ],
      },
      {
        id: "glm",
        slugs: [
          "exponential-family",
          "log-partition",
          "glm-recipe",
          "poisson-regression",
          "softmax-regression",
          "output-pairing",
        ],
      },
      { id: "review", slugs: ["course-a-summary", "pitfalls"] },
      {
        id: "exercises",
        slugs: [
          "exercise-best-step",
          "exercise-noise",
          "exercise-irls",
          "exercise-no-mle",
          "exercise-waiting-times",
          "exercise-cross-entropy",
        ],
      },
      { id: "onward", slugs: ["further-reading", "generative-preview"] },
    ],
  },
  {
    id: "b",
    chapters: [
      { id: "scores", slugs: ["one-score", "decision-boundary", "multiclass"] },
      { id: "probabilities", slugs: ["log-odds", "softmax-shift"] },
      { id: "perceptrons", slugs: ["perceptron", "averaged-perceptron", "structured-perceptron"] },
      { id: "margins", slugs: ["max-margin", "support-vectors", "soft-margin", "kernels"] },
      { id: "worked", slugs: ["four-losses", "four-points", "softmax-step", "lifting-rings"] },
      {
        id: "closing",
        slugs: ["claims-and-evidence", "limits-and-calibration", "course-b-summary"],
      },
    ],
  },
  {
    id: "c",
    chapters: [
      {
        id: "error",
        slugs: ["bias-variance", "learning-curves"],
      },
      {
        id: "estimating",
        slugs: ["cross-validation", "leakage", "bootstrap"],
      },
      {
        id: "penalties",
        slugs: ["ridge-shrinkage", "lasso-corners", "regularization-path", "penalty-is-prior"],
      },
      {
        id: "many-features",
        slugs: ["early-stopping", "double-descent", "kernel-ridge"],
      },
      {
        id: "reading-a-fit",
        slugs: ["thresholds-and-roc", "leverage", "confounding"],
      },
    ],
  },
];

/** Leaves out each chapter and course that has no page. */
export function withPages(courses: Course[]): Course[] {
  return courses
    .map(({ id, chapters }) => ({ id, chapters: chapters.filter(({ slugs }) => slugs.length > 0) }))
    .filter(({ chapters }) => chapters.length > 0);
}

export const COURSES = withPages(PLAN);

export const SLUGS = COURSES.flatMap(({ chapters }) => chapters.flatMap(({ slugs }) => slugs));

export function courseOf(slug: string): Course | undefined {
  return COURSES.find(({ chapters }) => chapters.some(({ slugs }) => slugs.includes(slug)));
}
