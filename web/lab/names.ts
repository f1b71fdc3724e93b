import type { Translate } from "../kit/index.ts";
import { entryOf } from "./model-options.ts";
import type { Candidate } from "./work.ts";

const NAMING_OPTIONS = ["link", "kernel", "variant", "binary"];

/** What a model is called, with the choices that the reader made for it. */
export function modelName({ model, tuning }: Candidate, t: Translate): string {
  const entry = model.kind === "lasso" && model.l2 ? "elastic-net" : entryOf(model);
  const named = [...(entry === "glm" ? ["family"] : []), ...NAMING_OPTIONS];
  const choices = named.flatMap((name) => (model[name] ? t(`choice.${model[name]}`) : []));
  if (model.kind === "glm" && (model.l1 || tuning?.search === "l1")) choices.push(t("kind.lasso"));
  return [t(`kind.${entry}`), ...choices].join(" · ");
}
