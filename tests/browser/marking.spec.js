// An assignment from the builder to the gradebook. Students work out their answers from their CSV.
import { pathToFileURL } from "node:url";
import { inflateSync } from "node:zlib";
import { strFromU8, unzipSync, zipSync } from "fflate";
import { button, drag, expect, HOSTILE, menu, open, saved, test } from "./support.js";
import { askChoice, expectStep, field, onDisk, studentsLink } from "./teach-support.js";

const END_NAMES = ["Left end of the line", "Right end of the line"];
const ENDS = [400, 4200];
const endOf = (page, i) => page.getByRole("slider", { name: END_NAMES[i] });
const choose = (page, name, label) => menu(page, name).selectOption({ label });
const upload = (name, buffer) => ({
  name,
  mimeType: "application/octet-stream",
  buffer: Buffer.from(buffer),
});

/** Four steps, worth 1, 2, 4 and 8. The key of the third is wrong, to be corrected later. */
async function setAssignment(page, site) {
  // Counted ids in place of random ones, so that each run draws the same samples.
  await page.addInitScript(() => {
    let count = 0;
    crypto.getRandomValues = (bytes) => bytes.fill(++count);
  });
  await open(page, `${site}/en/teach.html`);
  await field(page, "Title").fill("Week 1");
  await menu(page, "Purpose").selectOption("marks");
  await menu(page, "Lesson").selectOption("supervised-learning");
  await menu(page, "Question").selectOption("goal");
  await choose(page, "Quantity to bring there", "loss of the line");
  await choose(page, "It must be", "at most");
  await choose(page, "Target", "least loss of any line");
  await expect(page.getByText("The goal is already reached")).toBeVisible();
  await menu(page, "Hide from students").selectOption("nothing");
  await drag(endOf(page, 0), [0, -70]);
  await menu(page, "Hide from students").selectOption("optimum");
  await field(page, "Accept within ±").fill("0.5625");
  await page.getByLabel("Explanation").fill("A secret bowl.");
  await expect(page.locator(".warnings[aria-busy=false]")).toBeEmpty();

  await button(page, "Duplicate this step").click();
  await menu(page, "Question").selectOption("number");
  await choose(page, "The answer is", "loss of the line");
  await expect(page.getByText("can be read off the page.")).toBeVisible();
  await choose(page, "The answer is", "slope of the best line");
  await field(page, "Accept within ±").fill("0.03125");
  await field(page, "Points").fill("2");
  await expect(page.locator(".warnings[aria-busy=false]")).toBeEmpty();

  await button(page, "Add a step").click();
  await askChoice(page, ["Rises", "Falls"], "Falls");
  await field(page, "Points").fill("4");
  await expect(page.getByText("The right answer does not vary.")).toBeVisible();
  await button(page, "Add a step").click();
  await menu(page, "Question").selectOption("text");
  await field(page, "Points").fill("8");
}

async function signIn(page, name, id) {
  await field(page, "Name").fill(name);
  await field(page, "Student id").fill(id);
  await button(page, "Begin").click();
  await expect(page.locator("[data-figure]")).toBeVisible();
}

async function bestLine(page) {
  await page.getByText("The figure's data as CSV").click();
  const data = page.getByLabel("The figure's data as CSV");
  await expect(data).toHaveValue(/^area,price\n\d/);
  const rows = (await data.inputValue())
    .trim()
    .split("\n")
    .slice(1)
    .map((row) => row.split(",").map(Number));
  const mean = (of) => rows.reduce((sum, row) => sum + of(...row), 0) / rows.length;
  const [x0, y0] = [mean((x) => x), mean((_, y) => y)];
  const slope = mean((x, y) => (x - x0) * (y - y0)) / mean((x) => (x - x0) ** 2);
  return [y0 - slope * x0, slope];
}

async function dragLineTo(page, [intercept, slope]) {
  const height = async (i) => Number(await endOf(page, i).getAttribute("aria-valuenow"));
  const top = async (i) => (await endOf(page, i).boundingBox()).y;
  const pixels = ((await top(1)) - (await top(0))) / ((await height(1)) - (await height(0)));
  for (const i of [0, 1]) {
    await drag(endOf(page, i), [0, pixels * (intercept + slope * ENDS[i] - (await height(i)))]);
  }
}

/** Goes on from step 1. A null answer is left blank. */
async function answer(page, slope, option, text) {
  const fill = (value) => page.getByLabel("Your answer").fill(String(value));
  const steps = [
    [slope, fill],
    [option, (name) => button(page, name).click()],
    [text, fill],
  ];
  for (const [i, [value, give]] of steps.entries()) {
    await button(page, "Next").click();
    await expectStep(page, i + 2);
    if (value !== null) await give(value);
  }
}

async function handIn(page) {
  await button(page, "Hand in").click();
  const file = await saved(button(page, "Save my hand-in"));
  const link = await page.getByLabel("Send this link").inputValue();
  await button(page, "Change name or id").click();
  return { file, link };
}

async function expectMarks(page, expected) {
  const cells = () =>
    page
      .locator(".class-table tbody tr")
      .evaluateAll((rows) =>
        rows.map((row) => [...row.cells].map((cell) => cell.textContent).join("|")),
      );
  await expect.poll(cells).toEqual(expected);
}

test("five students hand in, and every mark is right", async ({ page, site, browser }, info) => {
  test.slow();
  await setAssignment(page, site);
  await button(page, "Preview").click();
  await field(page, "Preview as the student with this id").fill("00123");
  const foreseen = page.locator(".right-answers li").nth(1);
  await expect(foreseen).toContainText("0.03125%");
  const foreseenSlope = Number.parseFloat(await foreseen.textContent());

  const link = await studentsLink(page);
  const key = await saved(button(page, "Save the private file"));
  const alone = await saved(button(page, "Save as one HTML file"));
  const copy = String(inflateSync(Buffer.from(link.split("=")[1], "base64url")));
  expect(String(key)).toMatch(/0\.5625.*secret bowl.*0\.03125/s);
  expect(copy).not.toMatch(/0\.5625|secret|0\.03125|leastLoss|bestSlope|"key"|"option"/);
  expect(String(alone)).toContain(link.split("=")[1]);
  expect(String(alone)).not.toMatch(/0\.5625|secret bowl/);

  // The students share one computer, which is not the instructor's.
  const pupil = await (await browser.newContext({ viewport: page.viewportSize() })).newPage();
  await pupil.goto(link);
  await signIn(pupil, "王小明", "００１２３ ");
  await expect(button(pupil, "Reveal the solution")).toHaveCount(0);
  await expect(button(pupil, "New sample")).toHaveCount(0);
  await expect(pupil.locator(".chart .c-best")).toHaveCount(0);
  const line = await bestLine(pupil);
  expect(line[1]).toBeCloseTo(foreseenSlope, 4);
  await dragLineTo(pupil, line);
  await pupil.reload();
  await answer(pupil, line[1].toFixed(6), "Rises", "Squares grow fast.");
  const right = await handIn(pupil);

  await signIn(pupil, "=Wrong()", "2");
  await drag(endOf(pupil, 1), [0, 60]);
  await answer(pupil, line[1].toFixed(6), "Falls", HOSTILE);
  const wrong = await handIn(pupil);

  await signIn(pupil, "Twice", "t5");
  const slope = (await bestLine(pupil))[1].toFixed(6);
  await answer(pupil, "1", "Rises", null);
  const first = await handIn(pupil);
  await signIn(pupil, "twice", "T 5");
  for (const _ of [3, 2]) await button(pupil, "Previous").click();
  await pupil.getByLabel("Your answer").fill(slope);
  const second = await handIn(pupil);

  await pupil.goto(pathToFileURL(onDisk(info, "alone.html", alone)).href);
  await signIn(pupil, "Half", "3");
  await dragLineTo(pupil, await bestLine(pupil));
  const half = await handIn(pupil);
  await pupil.close();

  const forged = { ...JSON.parse(right.file), student: { name: "Forger", id: "4" }, score: 15 };
  const [goal, , , text] = forged.steps.map(({ id }) => forged.work[id]);
  const edits = { sample: null, 0: [1000, 100], 1: [2000, 200] };
  Object.assign(goal.state, { ownLine: false, seed: 1, edits, line: [0, 0.1] });
  text.answer = "";

  await page.evaluate("localStorage.clear()");
  await open(page, `${site}/en/mark.html`);
  const zip = zipSync({
    "wang_11_1_a.json": right.file,
    "wrong_12_2_a.json": wrong.file,
    "forger_14_3_a.json": Buffer.from(JSON.stringify(forged)),
    "twice_15_5_b.json": second.file,
    "twice_15_4_a.json": first.file,
    "lost_16_6_a.json": right.file.subarray(0, 200),
  });
  await page.getByLabel("Choose files or the zip").setInputFiles(upload("submissions.zip", zip));
  await page.getByLabel("Choose its private file").setInputFiles(upload("key.json", key));
  await page.getByLabel("Or paste links").fill(half.link);
  await button(page, "Add these links").click();
  const [altered, twice] = [
    "Holds settings that the page does not allow.",
    "Handed in more than once.",
  ];
  await expectMarks(page, [
    "2|=Wrong()|4|0|0|4|to mark|",
    "3|Half|1|1|blank|blank|blank|",
    `4|Forger|0|0|0|0|blank|${altered}`,
    "00123|王小明|3|1|2|0|to mark|",
    `T5|twice|2|blank|2|0|blank|${twice}`,
  ]);
  await expect(page.getByText("lost_16_6_a.json is damaged")).toBeVisible();
  await expect(page.locator(".difficulty").nth(2)).toContainText("20% of the points. Missed by 4");

  await button(page, "00123").click();
  await button(page, "Replay the figure").first().click();
  const replayed = Number(await endOf(page, 1).getAttribute("aria-valuenow"));
  expect(Math.abs(replayed - line[0] - line[1] * ENDS[1])).toBeLessThan(5);
  const freeText = page.getByRole("group", { name: "Step 4" });
  await field(freeText, "Points by hand").fill("7,5");
  await field(freeText, "Comment").fill("好。");
  await button(page, "Next who is waiting").click();
  await expect(freeText).toContainText(HOSTILE);
  await field(freeText, "Points by hand").fill("0");
  await page.locator(".difficulty summary").nth(2).click();
  await choose(page, "Right answer", "Rises");
  await page.reload();
  const final = [
    "2|=Wrong()|0|0|0|0|0|",
    "3|Half|1|1|blank|blank|blank|",
    `4|Forger|4|0|0|4|blank|${altered}`,
    "00123|王小明|14.5|1|2|4|7.5|",
    `T5|twice|6|blank|2|4|blank|${twice}`,
  ];
  await expectMarks(page, final);

  // The uncorrected file takes nothing back unless asked to, and that is undone in one step.
  await page.getByLabel("Choose its private file").setInputFiles(upload("key.json", key));
  await expect(page.getByText("your later version is used")).toBeVisible();
  await expectMarks(page, final);
  await button(page, "Use the file's version instead").click();
  await expect(page.locator(".class-table")).toContainText("10.5");
  await button(page, "Undo the last edit").click();
  await expectMarks(page, final);

  // A file that was corrected elsewhere does replace the key.
  const elsewhere = String(key).replace("A secret bowl.", "A bowl.");
  await page.getByLabel("Choose its private file").setInputFiles(upload("key.json", elsewhere));
  await expect(page.locator(".class-table")).toContainText("10.5");
  await button(page, "Go back to what was here").click();
  await expectMarks(page, final);

  const grades = String(await saved(button(page, "Save the gradebook (CSV)")));
  expect(grades).toContain(`\r\n2,'=Wrong(),0,0,0,0,0,0,\r\n`);
  expect(grades).toContain(`\r\n"=""00123""",王小明,1,2,4,7.5,14.5,0,\r\n`);
  const pages = unzipSync(await saved(button(page, "Save a feedback page for each student")));
  expect(strFromU8(pages["00123-王小明.html"])).toMatch(/Total: 14.5 \/ 15.*secret bowl.*好。/s);
  const canvas =
    "Student,ID,SIS User ID,SIS Login ID,Section,Week 1 (9)\nPoints Possible,,,,,30\nW,11,00123,w,A,\n";
  await page.getByLabel("Fill in a gradebook").setInputFiles(upload("canvas.csv", canvas));
  expect(String(await saved(button(page, "Save the file for Canvas")))).toBe(
    canvas.replace("A,", "A,29"),
  );

  // All of it moves to another browser in one file, dropped on the page.
  const kept = String(await saved(button(page, "Save the private file, with this marking")));
  await page.evaluate("localStorage.clear()");
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-engine", "ready");
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "kept.json"));
    return transfer;
  }, kept);
  await page.locator("h1").dispatchEvent("drop", { dataTransfer });
  await expectMarks(page, final);
});

test("the students' copy never becomes a draft with their samples", async ({ page, site }) => {
  await open(page, `${site}/en/teach.html`);
  await menu(page, "Purpose").selectOption("marks");
  await menu(page, "Question").selectOption("text");
  const link = await studentsLink(page);
  const [, code] = link.split("#activity=");
  const { id } = JSON.parse(inflateSync(Buffer.from(code, "base64url")));
  await button(page, "Reopen").click();
  await page.getByLabel("Paste the link").fill(link);
  await expect(button(page, "Start a new activity from it")).toBeVisible();
  await expect(button(page, "Edit this activity")).toHaveCount(0);

  await page.goto("about:blank");
  await open(page, `${site}/en/teach.html#activity=${code}`);
  await expect(page).toHaveURL(/#draft=/);
  expect(page.url()).not.toContain(id);
});
