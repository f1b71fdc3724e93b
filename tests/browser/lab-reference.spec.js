// The reference cases give the same numbers through the page as through the API.
import { existsSync, readFileSync } from "node:fs";
import { strToU8, zipSync } from "fflate";
import { createEngine, readTable } from "linlab";
import { offer, openLab, rowsOf, settled } from "./lab-support.js";
import { button, expect, saved, test } from "./support.js";

const FOLDER = "../shared/reference";

function labFile(name, data, { target, features, model }) {
  const candidates = [{ features, model, optimizer: { method: "exact" } }];
  const manifest = {
    version: 1,
    reading: { name, types: [] },
    plan: { target, validation: "none", candidates },
  };
  return zipSync({ "lab.json": strToU8(JSON.stringify(manifest)), data });
}

test("the reference cases", async ({ page, site }) => {
  test.skip(!existsSync(FOLDER), "the reference results are not beside this checkout");
  test.slow();
  const engine = await createEngine();
  await openLab(page, site);
  for (const entry of JSON.parse(readFileSync(`${FOLDER}/cases.json`, "utf8"))) {
    const { id, target, features } = entry;
    const { eval_rows: _, query: __, ...model } = entry.model;
    const data = readFileSync(`${FOLDER}/${entry.data}`);
    await offer(page, "case.linlab", labFile(id, data, { target, features, model }));
    await expect(page.getByText(id, { exact: true })).toBeVisible();
    await settled(page);

    const { columns } = await readTable(data);
    const fit = engine.fit({ columns, target, features, model });
    if (fit.coefficients) {
      const byClass = Array.isArray(fit.coefficients[0]) ? fit.coefficients : [fit.coefficients];
      const rows = await rowsOf(page, "Coefficients");
      const shown = rows.map((row) =>
        model.standardize ? row.slice(-byClass.length) : row.slice(1, 1 + byClass.length),
      );
      expect(shown, id).toEqual(byClass[0].map((_, j) => byClass.map((row) => row[j] + 0)));
    } else {
      const exported = await readTable(await saved(button(page, "Save predictions (CSV)")));
      const { scores } = engine.predict(fit, columns);
      expect(exported.columns.score ?? exported.columns.prediction, id).toEqual(scores);
    }
  }
});
