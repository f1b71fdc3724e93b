// The built notebooks in a real Jupyter kernel: as they ship, and then with the solutions they show.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { notebookPath, SETS } from "../../web/site/exercises/list-page.tsx";
import { EXERCISE_STRINGS } from "../../web/site/exercises/sources.ts";
import { LANGUAGES } from "../../web/site/texts.ts";

/** For each course: wrong answers as a student would write them in numpy, and their slips. */
const WRONG = {
  a: [
    ["squared_gradient(theta, X, y): return X.T @ (X @ theta - y)", "mean"],
    ["predict(theta, x): return x @ theta[1:]", "intercept"],
    ["sigmoid(z): return np.exp(z) / (1 + np.exp(z))", "overflow"],
    ["gradient_step(t, X, y, a): t -= a * X.T @ (X @ t - y) / len(y); return t", "inPlace"],
    ["poisson_gradient(t, X, y): return (y - np.exp(X @ t)) @ X / len(y)", "sign"],
  ],
  b: [["kernel_decision(*args): pass", "nothing"]],
};

function executed(notebook, sources) {
  const blank = { cell_type: "code", metadata: {}, execution_count: null, outputs: [] };
  const cells = Object.entries(sources).map(([id, source]) => ({ ...blank, id, source }));
  const output = execFileSync(`${process.env.PEERS}/python`, ["tests/notebooks/execute.py"], {
    input: JSON.stringify({ ...notebook, cells: [...notebook.cells, ...cells] }),
    env: { ...process.env, PATH: `${process.env.PEERS}:${process.env.PATH}` },
    maxBuffer: 1e8,
  });
  return Object.fromEntries(JSON.parse(output).cells.map(({ id, outputs }) => [id, outputs]));
}

for (const { course, sources } of SETS) {
  for (const language of LANGUAGES) {
    const path = join("dist/site", notebookPath(course, language));
    const notebook = JSON.parse(readFileSync(path, "utf8"));
    const cell = (id) => notebook.cells.find((one) => one.id === id).source;
    const strings = EXERCISE_STRINGS[language];
    const wrong = WRONG[course] ?? [];

    test(`${path} imports only numpy and matplotlib, and links to each page`, () => {
      const code = notebook.cells.filter(({ cell_type }) => cell_type === "code");
      const imports = code.flatMap(({ source }) => source.match(/(?<=^(from|import) )\w+/gm) ?? []);
      assert.deepEqual(imports.sort(), ["json", "matplotlib", "numpy", "types"]);
      for (const { id, slug } of sources) {
        const [, page] = /\]\((.*?)\?/.exec(cell(`${id}-task`));
        assert.ok(page.endsWith(`${language}/${slug}.html`) && existsSync(join(path, "..", page)));
      }
    });

    test(`${path} fails its stubs, passes its solutions and names slips`, () => {
      const later = {};
      for (const { id } of sources) {
        const [, solution] = /```python\n(.*?)```/s.exec(cell(`${id}-help`));
        later[`${id}-solved`] = `${solution}\n${cell(`${id}-check`)}`;
        later[`${id}-drawn`] = cell(`${id}-plot`);
      }
      for (const [code, slip] of wrong) later[slip] = `def ${code}\ncheck(${code.split("(")[0]})`;
      const outputs = executed(notebook, later);

      assert.deepEqual(outputs.setup, []);
      for (const { id } of sources) {
        assert.equal(outputs[`${id}-check`][0].output_type, "error", id);
        const said = outputs[`${id}-solved`].map(({ text, evalue }) => evalue ?? text).join("");
        assert.equal(said.trim().replace(/\d+/, "{count}"), strings.passed, id);
        const drawn = outputs[`${id}-drawn`].map(({ data, evalue, text }) => {
          return data?.["image/png"] ? "a picture" : (evalue ?? text);
        });
        assert.deepEqual(drawn, ["a picture"], id);
      }
      for (const [, slip] of wrong) {
        const [{ ename, evalue }] = outputs[slip];
        assert.equal(ename, "AssertionError");
        assert.ok(evalue.includes(strings[`slip.${slip}`]), evalue);
      }
    });
  }
}
