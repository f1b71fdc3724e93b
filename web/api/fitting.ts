import type { Dataset, Label, Note } from "./data.ts";
import { LinlabError, refuseUnknown, requireObject } from "./error.ts";
import type { Fit } from "./fits.ts";
import { CLASSIFIERS, WEIGHTED } from "./kinds.ts";
import type { Model } from "./models.ts";
import type { Call } from "./module.ts";
import { type NumericTable, numericTable, splitDataset } from "./numeric-table.ts";

interface ColumnOptions {
  weights?: string | null;
  offset?: string | null;
  classes?: readonly Label[] | null;
}

/** Takes out the options that name columns. One that the kind lacks stays, to be refused. */
function splitModel(model: Model) {
  const { weights, offset, classes, ...options } = model as Model & ColumnOptions;
  const isBinomial = model.kind === "glm" && model.family === "binomial";
  const isClassifier = CLASSIFIERS.includes(model.kind);
  const unsupported: ColumnOptions = {
    weights: WEIGHTED.includes(model.kind) ? null : weights,
    offset: model.kind === "glm" ? null : offset,
    classes: isBinomial || isClassifier ? null : classes,
  };
  const labelled = isBinomial ? ("if-text" as const) : undefined;
  return {
    roles: { weights, offset, classes, labelled: isClassifier ? ("always" as const) : labelled },
    options: { ...options, ...unsupported },
  };
}

function coefficientNames({ terms }: NumericTable, degree: number, intercept: boolean): string[] {
  const powers = Array.from({ length: degree - 1 }, (_, k) => `${terms[0]}^${k + 2}`);
  return [...(intercept ? ["(intercept)"] : []), ...terms, ...powers];
}

/** The engine's notes give positions in the design. */
function namedNote(note: Note, terms: string[]): Note {
  return { code: note.code, columns: note.columns.map((position) => terms[Number(position)]) };
}

function requireFinite(fit: object): void {
  const { coefficients } = fit as { coefficients?: number[] | number[][] | null };
  if (!coefficients || coefficients.flat().every(Number.isFinite)) return;
  throw new LinlabError("overflow", "a coefficient is beyond the range of doubles; rescale", {
    option: "features",
  });
}

export function fitModel<M extends Model>(call: Call, request: Dataset & { model: M }): Fit<M> {
  const [data, { model: _, ...unknown }] = splitDataset(request);
  refuseUnknown(unknown, "options belong inside `model`");
  const { model } = request;
  requireObject(model, "model");

  const { roles, options } = splitModel(model);
  const intercept = model.intercept !== false;
  const table = numericTable({ ...data, ...roles, intercept });
  if (model.kind === "glm" && (table.classes?.length ?? 0) > 2) {
    throw new LinlabError("too-many-classes", "a binomial model takes two classes", {
      column: data.target,
    });
  }
  const fit = call<Fit<M>>("fit", options, table);
  requireFinite(fit);
  const terms = coefficientNames(table, fit.degree ?? 1, intercept);
  return Object.assign(fit, {
    notes: [...table.notes, ...fit.notes.map((note) => namedNote(note, terms))],
    terms,
    features: [...data.features],
    encoding: table.encoding,
    classes: table.classes,
    offset: roles.offset ?? null,
    ...(model.kind === "glm" && { family: model.family ?? "gaussian" }),
  });
}

export function fitting(call: Call) {
  return {
    /** Fits a model. Losses are summed, and the intercept is never penalized. */
    fit: <M extends Model>(request: Dataset & { model: M }): Fit<M> => fitModel(call, request),

    /** Novikoff's (radius / margin)^2; null but for the radius if no plane separates the data. */
    mistakeBound(data: Dataset & { intercept?: boolean }): {
      radius: number;
      margin: number | null;
      direction: number[] | null;
      bound: number | null;
    } {
      const [request, options] = splitDataset(data);
      return call("mistakeBound", options, numericTable({ ...request, labelled: "always" }));
    },
  };
}
