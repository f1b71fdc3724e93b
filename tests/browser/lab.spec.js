import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import Papa from "papaparse";
import { workbook } from "../api/workbook.js";
import { ON_DISK } from "./hosts.js";
import { bring, offer, openLab, rowsOf, settled } from "./lab-support.js";
import { button, expect, HOSTILE, menu, saved, test } from "./support.js";

/** y = 1 + 2x, with residuals of ±1 that are orthogonal to x. */
const LINE = "x,y\n0,2\n1,2\n2,4\n3,8\n";
const estimates = async (page) => (await rowsOf(page, "Coefficients")).map((row) => row[1]);
const closeTo = (values) => values.map((value) => expect.closeTo(value, 9));

test("the whole job on real data, from a file to a script", async ({ page }) => {
  await openLab(page, ON_DISK);
  const cars = JSON.parse(readFileSync("node_modules/vega-datasets/data/cars.json", "utf8"));
  await bring(page, "cars.csv", Papa.unparse(cars));
  expect((await rowsOf(page, "Columns")).find(([name]) => name === "Horsepower")[2]).toBe("6");

  await menu(page, "Predict").selectOption("Miles_per_Gallon");
  await expect(page.getByText("We suggest least squares")).toBeVisible();
  await button(page, "None").click();
  await page.getByLabel("Horsepower", { exact: true }).check();
  await settled(page);
  await expect(page.getByText(/Rows left out .*: 14\./)).toBeVisible();
  const known = cars.filter((car) => car.Horsepower !== null && car.Miles_per_Gallon !== null);
  const mean = (of) =>
    known.reduce((sum, car) => sum + of(car.Horsepower, car.Miles_per_Gallon), 0) / known.length;
  const [x, y] = [mean((x) => x), mean((_, y) => y)];
  const slope = mean((u, v) => (u - x) * (v - y)) / mean((u) => (u - x) ** 2);
  expect(await estimates(page)).toEqual(closeTo([y - slope * x, slope]));
  await expect(page.getByRole("group", { name: "Residuals" })).toBeVisible();

  await page.getByLabel("Type or paste rows").fill("Horsepower\n100");
  await button(page, "Predict").click();
  await expect
    .poll(() => rowsOf(page, "Predict new rows"))
    .toEqual([closeTo([100, y + slope * (100 - x)])]);

  await button(page, "+ Compare another").click();
  await page.getByLabel("degree").fill("2");
  await page.keyboard.press("Tab");
  await menu(page, "Test on").selectOption("folds");
  await settled(page);
  const [line, parabola] = await rowsOf(page, "side by side");
  expect(parabola.at(-1)).toBeLessThan(line.at(-1));

  const predictions = Papa.parse(
    String(await saved(button(page, "Save predictions (CSV)"))).trim(),
  );
  expect(predictions.data).toHaveLength(cars.length + 1);
  expect(String(await saved(button(page, "Save as SVG")))).toContain("Residuals");
  const files = unzipSync(await saved(button(page, "Save Python and R scripts (zip)")));
  expect(strFromU8(files["fit.py"])).toContain("sm.WLS");
  expect(strFromU8(files["fit.R"])).toContain("lm(");
  expect(strFromU8(files["data.csv"]).trim().split("\n")).toHaveLength(known.length + 1);

  const before = await page.locator("[data-results]").innerText();
  const labFile = await saved(button(page, "Save data and models as a lab file"));
  await openLab(page, ON_DISK);
  await offer(page, "work.linlab", labFile);
  await expect(page.getByText("cars.csv")).toBeVisible();
  await settled(page);
  expect(await rowsOf(page, "side by side")).toEqual([line, parabola]);
  expect(before).toContain("Horsepower^2");
});

test.describe(() => {
  test.beforeEach(({ page, site }) => openLab(page, site));

  test("each sample gets the family that suits it", async ({ page }) => {
    await button(page, "Real samples").click();
    const suggestions = {
      "Life expectancy": "least squares",
      "Species of penguins": "softmax",
      "Hurricane landfalls": "the Poisson GLM",
      "Sex of penguins": "logistic",
    };
    for (const [sample, family] of Object.entries(suggestions)) {
      await page.getByRole("button", { name: sample }).click();
      await expect(page.getByText(`We suggest ${family}`)).toBeVisible();
      await settled(page);
      expect((await rowsOf(page, "side by side"))[0][1]).toBe("converged");
    }
    for (const plot of ["Decision regions", "Calibration"]) {
      await expect(page.getByRole("group", { name: plot })).toBeVisible();
    }
  });

  test("data can be pasted, dropped as a workbook, or painted", async ({ page }) => {
    await button(page, "Paste").click();
    await page.getByLabel("Copy cells").fill(LINE.replaceAll(",", "\t"));
    await button(page, "Use this data").click();
    await expect.poll(() => estimates(page)).toEqual(closeTo([1, 2]));

    const bytes = [
      ...workbook({
        Sheet: [
          ["x", "y"],
          [0, 3],
          [1, 2],
          [4, -1],
        ],
      }),
    ];
    await page.evaluate((bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "book.xlsx"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, bytes);
    await expect.poll(() => estimates(page)).toEqual(closeTo([3, -1]));

    await button(page, "Paint").click();
    for (const [brush, x] of [
      ["▲ class A", 100],
      ["● class B", 400],
    ]) {
      await button(page, brush).click();
      for (const y of [50, 150, 250])
        await page.locator(".pressable").click({ position: { x: x + y / 9, y } });
    }
    await button(page, "Use this data").click();
    await expect(page.locator("[data-finding=complete-separation]")).toBeVisible();
  });

  const byDescent = (page) => menu(page, "optimizer").selectOption("gd");
  async function byLongSteps(page) {
    await byDescent(page);
    await page.getByLabel("step size").fill("50");
    await page.keyboard.press("Tab");
  }
  const AILMENTS = [
    ["complete-separation", "x,y\n1,no\n2,no\n3,yes\n4,yes", "separable-data"],
    ["rank-deficient", "a,b,y\n1,2,2.5\n2,4,3\n3,6,5\n4,8,5.5", "collinear-columns"],
    ["overdispersion", `x,y${"\n1,0\n1,40\n2,1\n2,70\n3,2\n3,90".repeat(3)}`, "poisson-regression"],
    ["badly-scaled", "x,y\n1000,2.5\n2000,3\n3000,5\n4000,5.5", "feature-scaling", byDescent],
    ["diverged", LINE, "learning-rate", byLongSteps],
  ];
  for (const [code, csv, lesson, provoke] of AILMENTS) {
    test(`${code} is explained, linked and cured by a click`, async ({ page }) => {
      await bring(page, "ill.csv", csv);
      await provoke?.(page);
      const finding = page.locator(`[data-results=current] [data-finding=${code}]`);
      await expect(finding.getByRole("link")).toHaveAttribute("href", `${lesson}.html`);
      await finding.getByRole("button").click();
      await settled(page);
      await expect(finding).toHaveCount(0);
      expect((await rowsOf(page, "side by side"))[0][1]).toBe("converged");
    });
  }

  test("a failed import names its cause, keeps the work and offers a way on", async ({ page }) => {
    await bring(page, "line.csv", LINE);
    const alert = page.locator("div[role=alert]");
    await offer(page, "stray.csv", `${LINE}4,ten\n`);
    await expect(alert).toContainText("Column: y. Row: 6.");
    expect(await estimates(page)).toEqual(closeTo([1, 2]));
    await button(page, "Treat such cells as missing").click();
    await expect(page.getByText(/Rows left out .*: 1\./)).toBeVisible();

    const gb18030 = Buffer.concat([
      Buffer.from([0xbc, 0xc1, 0xc1, 0xbf]),
      Buffer.from(LINE.slice(1)),
    ]);
    await offer(page, "chinese.csv", gb18030);
    await menu(page, "Read it as").selectOption("gb18030");
    await expect(page.getByRole("checkbox", { name: "剂量" })).toBeChecked();

    await offer(page, "work.linlab", "not a zip");
    await expect(alert).toContainText("This lab file is damaged");
    await menu(page, "Type of 剂量").selectOption("text");
    await expect.poll(async () => (await estimates(page)).length).toBe(4);
  });

  test("a look at another target keeps the models, and leaving asks first", async ({ page }) => {
    await bring(page, "line.csv", LINE);
    await menu(page, "model").selectOption("huber");
    for (const target of ["x", "y"]) await menu(page, "Predict").selectOption(target);
    await expect(menu(page, "model")).toHaveValue("huber");
    const asked = page.waitForEvent("dialog");
    await page.getByRole("link", { name: "linlab" }).click();
    expect((await asked).type()).toBe("beforeunload");
  });

  test("a refusal names the table's row, and a retyped target gets a new model", async ({
    page,
  }) => {
    await bring(page, "gaps.csv", "x,y\n1,\n2,\n3,1.5\n4,2\n5,-3\n6,2");
    await menu(page, "model").selectOption("glm");
    await menu(page, "family").selectOption("gamma");
    await expect(page.getByText("Row 5 under the header.")).toBeVisible();
    await menu(page, "Type of y").selectOption("text");
    await expect(menu(page, "model")).toHaveValue("softmax");
  });

  test("an automatic step never diverges", async ({ page }) => {
    await button(page, "Real samples").click();
    for (const sample of ["Life expectancy", "Hurricane landfalls"]) {
      await page.getByRole("button", { name: sample }).click();
      await expect(
        page.getByText(sample === "Life expectancy" ? "187 rows" : "52 rows"),
      ).toBeVisible();
      await page.getByLabel("standardize").check();
      await page.getByLabel("intercept").setChecked(sample !== "Life expectancy");
      for (const optimizer of ["gd", "sgd"]) {
        await menu(page, "optimizer").selectOption(optimizer);
        await settled(page);
        expect(["converged", "unfinished"]).toContain((await rowsOf(page, "side by side"))[0][1]);
      }
    }
  });

  test("a run that overflows still has a convergence plot", async ({ page }) => {
    await button(page, "Real samples").click();
    await page.getByRole("button", { name: "Hurricane landfalls" }).click();
    await expect(page.getByText("52 rows")).toBeVisible();
    await menu(page, "optimizer").selectOption("sgd");
    await page.getByLabel("step size").fill("1e-12");
    await page.keyboard.press("Tab");
    await settled(page);
    expect(await page.getByRole("group", { name: "Convergence" }).innerHTML()).not.toContain("NaN");
  });

  test("the work follows a change of language", async ({ page }) => {
    await bring(page, "line.csv", LINE);
    await menu(page, "model").selectOption("huber");
    await page.getByRole("link", { name: "中文" }).click();
    await expect(page.locator("html[lang=zh-Hans]").getByText("line.csv")).toBeVisible();
    await expect(page.locator("select:has([value=ols])")).toHaveValue("huber");
  });

  test("hostile names are only names, on screen and in every export", async ({ page }) => {
    const names = [HOSTILE, "__proto__", "=1+1"];
    const rows = [
      [0, 0, "@a", -1],
      [1, 0, "@a", 1],
      [0, 1, "@a", 2],
      [0, 0, "@b", 4],
      [1, 1, "@b", 9],
    ];
    await bring(page, "names.csv", Papa.unparse([[...names, "constructor"], ...rows]));
    const terms = ["(intercept)", HOSTILE, "__proto__", "=1+1=@b"];
    expect((await rowsOf(page, "Coefficients")).map(([term]) => term)).toEqual(terms);
    expect(await estimates(page)).toEqual(closeTo([-1, 2, 3, 5]));

    const { data } = Papa.parse(String(await saved(button(page, "Save predictions (CSV)"))));
    expect(data[0].slice(0, 3)).toEqual([HOSTILE, "__proto__", "'=1+1"]);
    expect(data[1][2]).toBe("'@a");
    const files = unzipSync(await saved(button(page, "Save Python and R scripts (zip)")));
    for (const script of ["fit.py", "fit.R"]) {
      expect(strFromU8(files[script])).toContain(
        terms.map((term) => JSON.stringify(term)).join(", "),
      );
    }

    await menu(page, "Predict").selectOption(HOSTILE);
    await menu(page, "model").selectOption("ols");
    await settled(page);
    const svg = String(await saved(button(page, "Save as SVG")));
    expect(svg).toContain("&lt;img src=x");
    expect(svg).not.toContain("<img");
    const before = await rowsOf(page, "Coefficients");
    const labFile = await saved(button(page, "Save data and models as a lab file"));
    await bring(page, "line.csv", LINE);
    await offer(page, "work.linlab", labFile);
    await expect.poll(() => rowsOf(page, "Coefficients")).toEqual(before);
  });
});

test("every model gives a result or a reason, in Chinese too", async ({ page, site }) => {
  await openLab(page, site, "zh");
  const models = page.locator("select:has([value=ols])");
  const kinds = await models.locator("option").evaluateAll((all) => all.map(({ value }) => value));
  for (const kind of kinds) {
    await models.selectOption(kind);
    await settled(page);
    await expect(page.locator("[data-results] :is(.plots, .notice b)").first()).toBeAttached();
    expect(await page.locator("[data-results]").innerText()).not.toMatch(/NaN|undefined/);
  }
});

test.describe(() => {
  test.use({ tolerated: /Content Security Policy/ });

  test("it works where a host forbids workers", async ({ page, sites }) => {
    await openLab(page, sites.under("canvas"));
    await bring(page, "line.csv", LINE);
    expect(await estimates(page)).toEqual(closeTo([1, 2]));
    expect(page.workers()).toEqual([]);
  });
});
