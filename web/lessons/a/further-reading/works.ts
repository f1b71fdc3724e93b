/** Each work, and the page whose figure shows one of its ideas. */
export const FIGURES = {
  cs229: "glm-recipe",
  esl: "coefficient-uncertainty",
  bishop: "exercise-irls",
  glm: "poisson-regression",
  soudry: "separable-data",
  boyd: "newton-method",
};

export const WORKS = Object.keys(FIGURES) as (keyof typeof FIGURES)[];
