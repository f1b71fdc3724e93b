// A formula as NumPy code that gives R's columns, in R's order.
import { type Dialect, literals } from "./naming.ts";
import type { Factor, Formula, Recipe } from "./recipe.ts";

export function onRows(table: string): Dialect {
  return {
    column: (name) => `${table}["${name}"].to_numpy()`,
    call: (name) => ({ I: "", log: "log" })[name] ?? `np.${name}`,
    power: "**",
  };
}

/** NumPy's functions take no `x =`. */
export function arithmetic(source: Factor["source"], table: string): string {
  return source(onRows(table)).replace(/\(x = /g, "(");
}

const HELPERS = {
  log: `def log(x, base=np.e):
    return np.log(x) / np.log(base)`,
  indicators: `def indicators(seen, cells, levels):
    """A column for each level in training. Any other level counts as the commonest one."""
    levels = [level for level in levels if level in seen]
    commonest = max(levels, key=lambda level: np.sum(seen == level))
    return np.where(np.isin(cells, levels), cells, commonest)[:, None] == np.array(levels, dtype=object)`,
  poly: `def poly(seen, x, degree):
    """R's orthogonal polynomials, learned from the training values."""
    powers = lambda values: np.vander((values - seen.mean()) / seen.std(), degree + 1, increasing=True)
    R = np.linalg.qr(powers(seen), mode="r")
    return np.linalg.solve(R.T * np.sign(np.diag(R)), powers(x).T).T[:, 1:]`,
  cross: `def cross(*factors):
    """Every product of one column from each factor. The first factor runs fastest."""
    products = np.ones((len(factors[0]), 1))
    for factor in factors:
        products = np.hstack([products * column[:, None] for column in np.c_[factor].T.astype(float)])
    return products`,
};

function factorCode({ category, source, isFull, polynomial }: Factor): string {
  const [seen, cells] = ["train", "rows"].map((table) => arithmetic(source, table));
  if (category) {
    return `indicators(${seen}, ${cells}, [${literals(category.levels)}])${isFull ? "" : "[:, 1:]"}`;
  }
  if (!polynomial) return cells;
  return polynomial.isRaw
    ? `np.c_[${cells}] ** np.arange(1, ${polynomial.degree} + 1)`
    : `poly(${seen}, ${cells}, ${polynomial.degree})`;
}

/** A function `name(train, rows)` that gives the columns without the intercept, and the offset. */
export function encoder(name: string, { terms, offsets }: Formula, parameters = ""): string {
  const termCode = (term: Factor[]): string =>
    term.length > 1 ? `cross(${term.map(factorCode).join(", ")})` : factorCode(term[0]);
  const columns = ["np.empty((len(rows), 0))", ...terms.map(termCode)].slice(
    Number(terms.length > 0),
  );
  const offset = ["np.zeros(len(rows))", ...offsets.map((source) => arithmetic(source, "rows"))];
  return `def ${name}(train, rows${parameters}):
    X = np.column_stack([
${columns.map((code) => `        ${code},`).join("\n")}
    ])
    return X.astype(float), ${offset.join(" + ")}`;
}

/** Those that these formulas call. */
export function helpersOf({ formula, tests }: Recipe): string[] {
  const formulas = [formula, ...tests.flatMap(({ smaller, larger }) => [smaller, larger])];
  const code = formulas.map((it) => encoder("", it) + arithmetic(it.response.source, "")).join();
  return Object.entries(HELPERS).flatMap(([name, helper]) =>
    code.includes(`${name}(`) ? helper : [],
  );
}
