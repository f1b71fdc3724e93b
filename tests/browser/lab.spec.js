// The lab's page. Its numbers are tested in tests/lab and tests/scripts.
import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import Papa from "papaparse";
import { workbook } from "../api/workbook.js";
import { ON_DISK } from "./hosts.js";
import {
  bring,
  enter,
  expectEstimates,
  fileOf,
  formula,
  LINE,
  offer,
  openLab,
  rowsOf,
  settled,
  showing,
} from "./lab-support.js";
import { button, drag, expect, HOSTILE, menu, saved, test } from "./support.js";

test("a regression on real data, from a file to a report", async ({ page }) => {
  await openLab(page, ON_DISK);
  const cars = JSON.parse(readFileSync("node_modules/vega-datasets/data/cars.json", "utf8"));
  await bring(page, "cars.csv", Papa.unparse(cars));
  expect((await rowsOf(page, "Columns")).find(([name]) => name === "Horsepower")[2]).toBe("6");
  expect((await rowsOf(page, "Rows of the table"))[0]).toContain("1970-01-01");

  await menu(page, "Predict").selectOption("Miles_per_Gallon");
  await button(page, "None").click();
  await page.getByRole("checkbox", { name: "Horsepower" }).check();
  await expect(formula(page)).toHaveValue("Miles_per_Gallon ~ Horsepower");
  const known = cars.filter((car) => car.Horsepower !== null && car.Miles_per_Gallon !== null);
  const mean = (of) =>
    known.reduce((sum, car) => sum + of(car.Horsepower, car.Miles_per_Gallon), 0) / known.length;
  const [x, y] = [mean((x) => x), mean((_, y) => y)];
  const slope = mean((u, v) => (u - x) * (v - y)) / mean((u) => (u - x) ** 2);
  await expectEstimates(page, [y - slope * x, slope]);
  await expect(page.getByText("Left out for a missing value: 14.")).toBeVisible();
  await expect(page.locator("[data-finding=curved]")).toBeVisible();

  const prediction = page.locator("[data-section=prediction]");
  await enter(prediction.getByLabel("Horsepower"), "98");
  await expect(prediction.getByRole("status")).toContainText("24.47");
  await prediction.locator("summary").click();
  await prediction.locator("[type=file]").setInputFiles(fileOf("more.csv", "Horsepower\n100"));
  await expect
    .poll(async () => (await rowsOf(page, "Predict many rows"))[0]?.[1])
    .toBeCloseTo(y + slope * (100 - x), 9);

  await button(page, "+ Compare another").click();
  await enter(formula(page), "Miles_per_Gallon ~ poly(Horsepower, 2) + Origin");
  await expect(menu(page, "Form of Horsepower")).toHaveValue("poly2");
  await menu(page, "Baseline of Origin").selectOption("USA");
  await button(page, "+ Interaction").click();
  await button(page, "Add").click();
  await expect(formula(page)).toHaveValue(/\+ poly\(Horsepower, 2\):Origin$/);
  await settled(page);
  await expect(page.getByText("Baselines: Origin = USA.")).toBeVisible();
  expect((await rowsOf(page, "Nested models"))[0].slice(0, 2)).toEqual(["1 within 2", "F(7, 383)"]);

  const predictions = String(await saved(button(page, "Save predictions")));
  expect(predictions.trim().split("\n")).toHaveLength(cars.length + 1);
  const files = unzipSync(await saved(button(page, "Save Python and R scripts")));
  expect(strFromU8(files["fit.R"])).toContain("lm(Miles_per_Gallon ~ poly(Horsepower, 2) + Origin");

  const tables = () =>
    Promise.all(["Coefficients", "side by side"].map((name) => rowsOf(page, name)));
  const [before, report] = [await tables(), String(await saved(button(page, "Save the report")))];
  expect(report).not.toMatch(/<script|<button|<select|(src|href)="(?!data:)/);
  await page.goto("about:blank");
  await page.setContent(report);
  expect(await tables()).toEqual(before);
  for (const part of ["Normal Q-Q", "Horsepower, by Origin"]) {
    await expect(page.getByRole("group", { name: part })).toBeVisible();
  }
  await expect(page.getByRole("heading", { name: "Method" })).toBeVisible();
});

test.describe(() => {
  test.beforeEach(({ page, site }) => openLab(page, site));

  test("each sample opens fitted, with a picture", async ({ page }) => {
    for (const sample of ["Life exp", "Sex of", "Species of", "Hurricane", "Body mass"]) {
      await button(page, "Samples").click();
      await page.getByRole("button", { name: sample }).click();
      await settled(page);
      await expect(page.locator("[data-result] [data-status=converged]")).toBeVisible();
      await expect(page.locator("[data-section=summary] .chart")).toBeVisible();
    }
  });

  test("data can be pasted, dropped as a workbook, or painted", async ({ page }) => {
    await button(page, "Paste").click();
    await page.getByLabel("Copy cells").fill(LINE.replaceAll(",", "\t"));
    await button(page, "Use this data").click();
    await expectEstimates(page, [1, 2]);

    const Sheet = Papa.parse("x,y\n0,3\n1,2\n4,-1", { dynamicTyping: true }).data;
    await page.evaluate(
      (bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([new Uint8Array(bytes)], "book.xlsx"));
        document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
      },
      [...workbook({ Sheet })],
    );
    await expectEstimates(page, [3, -1]);

    await button(page, "Paint").click();
    for (const [brush, x] of Object.entries({ "▲ class A": 100, "● class B": 400 })) {
      await button(page, brush).click();
      for (const y of [50, 150, 250])
        await page.locator(".pressable").click({ position: { x: x + y / 9, y } });
    }
    await button(page, "Use this data").click();
    const finding = page.locator("[data-finding=complete-separation]");
    await expect(finding.getByRole("link")).toHaveAttribute("href", "separable-data.html");
    await finding.getByRole("button").click();
    await expect(page.locator("[data-status=converged]")).toBeVisible();
  });

  test("a row is found in every plot, left out by keyboard, and brought back", async ({ page }) => {
    await bring(page, "stray.csv", "name,x,y\nA,0,2\nB,1,2\nC,2,4\nD,3,8\nE,9,-20");
    await page.getByRole("slider", { name: "Leverage and Cook" }).press("ArrowLeft");
    await expect(page.locator(".chart .label", { hasText: "Row 5 · E" })).toHaveCount(5);
    await page.keyboard.press("Enter");
    await expect(button(page, "Leave out")).toBeFocused();
    await page.keyboard.press("Enter");
    await expectEstimates(page, [1, 2]);
    await button(page, "Bring back row 5").click();
    await expect(page.getByText("Fitted to 5 of 5 rows.")).toBeVisible();

    await button(page, "+ Filter").click();
    await menu(page, "Column to filter by").selectOption("x");
    await menu(page, "Comparison").selectOption("<");
    await enter(page.getByLabel("value", { exact: true }), "5");
    await button(page, "Keep these rows").click();
    await expectEstimates(page, [1, 2]);
  });

  test("dragging the threshold trades one mistake for the other", async ({ page }) => {
    await button(page, "Samples").click();
    await page.getByRole("button", { name: "Sex of" }).click();
    await settled(page);
    const counts = async () =>
      (await rowsOf(page, "Confusion")).map((row) => row.slice(1).map(Number));
    const before = await counts();
    await drag(page.getByRole("slider", { name: "threshold" }), [100, 0]);
    const after = await counts();
    expect(after[0][1]).toBeLessThan(before[0][1]);
    expect(after[1][0]).toBeGreaterThan(before[1][0]);
    await button(page, "Undo").click();
    await expect.poll(counts).toEqual(before);
  });

  test("a fault is shown where the reader is, keeps the work and offers a way on", async ({
    page,
  }) => {
    await bring(page, "line.csv", LINE);
    await enter(formula(page), "y ~ x + * 2");
    await expect(page.locator(".settings [role=alert]")).toContainText("At character 9.");

    await button(page, "Save a lab file").scrollIntoViewIfNeeded();
    const alert = page.locator("div[role=alert]");
    await offer(page, "stray.csv", `${LINE}4,ten\n`);
    await expect(alert).toContainText("Column: y. Row: 6.");
    await expect(alert).toBeInViewport({ ratio: 1 });
    await expectEstimates(page, [1, 2]);
    await button(page, "Treat such cells as missing").click();
    await expect(page.getByText("Left out for a missing value: 1.")).toBeVisible();

    const gb18030 = Buffer.concat([
      Buffer.from([0xbc, 0xc1, 0xc1, 0xbf]),
      Buffer.from(LINE.slice(1)),
    ]);
    await offer(page, "chinese.csv", gb18030);
    await menu(page, "Read it as").selectOption("gb18030");
    await expect(page.getByRole("checkbox", { name: "剂量" })).toBeChecked();
    await offer(page, "work.linlab", "not a zip");
    await expect(alert).toContainText("This lab file is damaged");
  });

  test("an ambiguous date gets one question, and what was skipped is told", async ({ page }) => {
    const rows = "01/02/2024,2.5\n02/02/2024,4.5\n04/02/2024,8.5\n05/02/2024,10.5\nTotal,26";
    await offer(page, "days.csv", `Sales in February\nday,sales\n${rows}`);
    await button(page, "Day, month, year").click();
    await showing(page, "days.csv");
    await expect(
      page.getByText("Where day is a day later, sales averages 2 higher."),
    ).toBeVisible();
    await expect(page.getByText("Skipped as a total of other rows: line 7")).toBeVisible();
    expect((await rowsOf(page, "Rows of the table"))[2][1]).toBe("2024-02-04");
  });

  test("a category of many levels hides no other term, and what is cut is told", async ({
    page,
  }) => {
    // Each shop has residuals of ±0.01 at each price, so the slope is 2.
    const rows = Array.from({ length: 400 }, (_, i) => {
      const [shop, price] = [i >> 2, i % 2];
      return `shop ${shop}x,${price},${shop + 2 * price + (i % 4 < 2 ? 0.01 : -0.01)}`;
    });
    await bring(page, "shops.csv", ["shop,price,y", ...rows].join("\n"));
    await enter(formula(page), "y ~ shop + price");
    await expect(
      page.getByText("Of the 100 levels of shop, the first 40 are drawn."),
    ).toBeVisible();
    const shown = await rowsOf(page, "Coefficients");
    expect(shown).toHaveLength(12);
    expect(shown[11].slice(0, 2)).toEqual(["price", expect.closeTo(2, 9)]);
    await expect(page.getByText("… 89 more")).toBeVisible();
    await expect(page.getByRole("row", { name: /^price 2 / })).toContainText("<10⁻³⁰⁰");
    await button(page, "Show all 101").click();
    expect(await rowsOf(page, "Coefficients")).toHaveLength(101);
  });

  test("hostile names are only names, on screen and in every export", async ({ page }) => {
    const names = [HOSTILE, "__proto__", "=1+1"];
    const rows = ["0,0,@a,-1", "1,0,@a,1", "0,1,@a,2", "0,0,@b,4", "1,1,@b,9"];
    await bring(page, "names.csv", [Papa.unparse([[...names, "constructor"]]), ...rows].join("\n"));
    const terms = ["(intercept)", HOSTILE, "__proto__", "=1+1=@b"];
    expect((await rowsOf(page, "Coefficients")).map(([term]) => term)).toEqual(terms);
    await expectEstimates(page, [-1, 2, 3, 5]);

    const { data } = Papa.parse(String(await saved(button(page, "Save predictions"))));
    expect(data[0].slice(0, 3)).toEqual([HOSTILE, "__proto__", "'=1+1"]);
    for (const name of ["Save as SVG", "Save the report"]) {
      const text = String(await saved(button(page, name)));
      expect(text).toContain("&lt;img src=x");
      expect(text).not.toContain("<img");
    }
    const labFile = await saved(button(page, "Save a lab file"));
    await bring(page, "line.csv", LINE);
    await offer(page, "work.linlab", labFile);
    await expectEstimates(page, [-1, 2, 3, 5]);
  });
});

test("every model gives a result or a reason, in Chinese too", async ({ page, site }) => {
  test.slow();
  await openLab(page, site, "zh");
  const lines = Array.from({ length: 24 }, (_, i) => [
    i % 2,
    Math.sin(i * i) + 2,
    Number(i % 5 > 1),
  ]);
  await bring(page, "small.csv", ["a,b,y", ...lines].join("\n"));
  const models = page.locator("select:has([value=ols])");
  const kinds = await models.locator("option").evaluateAll((all) => all.map(({ value }) => value));
  for (const kind of kinds) {
    await models.selectOption(kind);
    await settled(page);
    await expect(page.locator(".results :is([data-status], .notice b)").first()).toBeVisible();
    expect(await page.locator(".bench").innerText()).not.toMatch(/NaN|undefined/);
  }
});

test.describe(() => {
  test.use({ tolerated: /Content Security Policy/ });

  test("it works where a host forbids workers", async ({ page, sites }) => {
    await openLab(page, sites.under("canvas"));
    await bring(page, "line.csv", LINE);
    await expectEstimates(page, [1, 2]);
    expect(page.workers()).toEqual([]);
  });
});
