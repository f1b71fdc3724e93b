import type { Data, Dataset } from "./data.ts";
import type { Design, ModelDescription, Outline } from "./descriptions.ts";
import type { Fit } from "./fits.ts";
import type { Model } from "./models.ts";
import type { Call } from "./module.ts";

export type FitRequest<M extends Model = Model> = Data & { model: M };

export function fitting(call: Call) {
  return {
    /** Fits a model. Losses are summed, and the intercept is never penalized. */
    fit: <M extends Model>(request: FitRequest<M>): Fit<M> => call("fit", request),

    /** The numbers that this fit would see. */
    design: (request: FitRequest): Design => call("design", request),

    /** A formula, checked against the columns' names and multiplied out. It reads no cell. */
    terms: (data: Data): Outline => call("terms", data),

    kinds: (): Model["kind"][] => call("kinds", {}),

    /** The options of a kind, with their defaults and ranges, and which apply to this model. */
    describe: (model: { kind: Model["kind"] }): ModelDescription => call("describe", { model }),

    /** Novikoff's (radius / margin)^2; null but for the radius if no plane separates the data. */
    mistakeBound: (
      data: Dataset & { intercept?: boolean },
    ): {
      radius: number;
      margin: number | null;
      direction: number[] | null;
      bound: number | null;
    } => call("mistakeBound", data),
  };
}
