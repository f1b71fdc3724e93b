// The activity builder, and each way that an activity reaches a student.
import { mkdirSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { ON_DISK } from "./hosts.js";
import {
  button,
  drag,
  drawing,
  expect,
  expectToAnswer,
  HOSTILE,
  menu,
  open,
  saved,
  test,
} from "./support.js";

const PROMPT = `Fit the line. ${HOSTILE} </script> **not bold**`;

/** Two steps: own points with a hidden optimum and a number, then a locked control and a choice. */
async function buildActivity(page, site) {
  await open(page, `${site}/en/teach.html`);
  await page.getByLabel("Title").fill(`Week 1 ${HOSTILE}`);
  await page.getByLabel("Prompt").fill(PROMPT);
  await page.getByText("Paste your own points").click();
  await page.getByLabel("One point on each line").fill("x\ty\n0\t1\n1\t1.5\n2\t2\n3\t2.5");
  await button(page, "Use these points").click();
  await menu(page, "Hide until revealed").selectOption("optimum");
  await menu(page, "Question").selectOption("number");
  await page.getByLabel("Right answer").fill("0.5");

  await button(page, "Add a step").click();
  await menu(page, "Lesson").selectOption("kernels");
  await page.locator(".fields select:has([value=hidden])").first().selectOption("locked");
  await menu(page, "Question").selectOption("choice");
  await page.getByLabel("Options").fill(`Wider\n${HOSTILE}`);
  await menu(page, "Right answer").selectOption("0");
  await button(page, "Take away").click();
}

async function expectFirstStep(scope) {
  await expect(scope.locator(".prompt")).toHaveText(PROMPT);
  await expect(scope.getByRole("slider", { name: /^Point/ })).toHaveCount(4);
  await expectToAnswer(scope);
}

test("a student works through an activity and hands it in", async ({ page, site }) => {
  await buildActivity(page, site);
  await page.goto(await page.getByLabel("Link for students").inputValue());
  const optimum = page.locator(".chart .stroke.c-best").first();
  await expect(optimum).toHaveCSS("visibility", "hidden");
  const arranged = await drawing(page);
  await expectFirstStep(page);
  await button(page, "Reset").click();
  expect(await drawing(page)).toBe(arranged);

  await drag(page.getByRole("slider", { name: "Left end of the line" }), [0, -40]);
  const attempted = await drawing(page);
  await page.getByLabel("Your answer").fill("1/2");
  await button(page, "Reveal the solution").click();
  await expect(optimum).toHaveCSS("visibility", "visible");
  await expect(page.getByText("Right.", { exact: true })).toBeVisible();
  await button(page, "Next").click();
  await expect(page.locator("fieldset.locked :is(button, input)").first()).toBeDisabled();
  await button(page, HOSTILE).click();
  await button(page, "Hand in").click();
  await expect(page.getByText("can be forged")).toBeVisible();
  const handedIn = await page.getByLabel("Send this link").inputValue();

  await page.evaluate("localStorage.clear()");
  await page.goto("about:blank");
  await page.goto(handedIn);
  await expect(page.getByLabel("Your answer")).toHaveValue("1/2");
  await expect.poll(() => drawing(page)).toBe(attempted);
  await button(page, "Next").click();
  await expect(page.getByText("The expected answer is: Wider")).toBeVisible();
});

test("its iframe and its script tag work on a course page", async ({ page, site, course }) => {
  await buildActivity(page, site);
  const iframe = await page.getByLabel("Iframe").inputValue();
  const script = await page.getByLabel("Script tag").inputValue();
  await page.goto(course.page(iframe));
  await expectFirstStep(page.frameLocator("iframe"));
  await page.goto(course.page(script));
  await expectFirstStep(page);
});

test("its single file works with nothing beside it, and reopens", async ({ page }, {
  outputDir,
}) => {
  await buildActivity(page, ON_DISK);
  const html = await saved(button(page, "Save as one HTML file"));
  expect(String(html)).not.toContain(ON_DISK);
  const file = `${outputDir}/alone.html`;
  mkdirSync(outputDir, { recursive: true });
  writeFileSync(file, html);

  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  await expectFirstStep(page);
  await button(page, "Next").click();
  await expectToAnswer(page);
  expect(requests).toEqual([pathToFileURL(file).href]);

  await open(page, `${ON_DISK}/en/teach.html`);
  await button(page, "Reopen").click();
  await page.getByLabel("exported file").setInputFiles(file);
  await page.getByRole("button", { name: "Edit this activity" }).click();
  await expect(page.getByLabel("Prompt")).toHaveValue(PROMPT);
});

test("a draft outlasts a reload, and a clicker plays its preview", async ({ page, site }) => {
  await buildActivity(page, site);
  const link = await page.getByLabel("Link for students").inputValue();
  await expect(page).toHaveURL(link.replace("activity.html", "teach.html"));
  await page.reload();
  await button(page, "Preview").click();
  await button(page, "Projector").click();
  await page.keyboard.press("PageDown");
  await expect(page.locator("[data-figure]")).toHaveAttribute("data-conceal", "nothing");
  await page.keyboard.press("PageDown");
  await expect(page.getByText("Step 2 of 2")).toBeVisible();
  await button(page, "Reveal the solution").click();
  await page.keyboard.press("PageUp");
  await expect(page.getByText("Step 1 of 2")).toBeVisible();
});

test("a locked handle stays where it is, and says why", async ({ page, site }) => {
  await open(page, `${site}/en/teach.html`);
  await menu(page, "The data points").selectOption("locked");
  await button(page, "Preview").click();
  const arranged = await drawing(page);
  await drag(page.getByRole("slider", { name: "Point 1", exact: true }));
  await expect(page.getByText("The instructor has locked this.")).toBeVisible();
  expect(await drawing(page)).toBe(arranged);
});

test("a bad pasted point names its line", async ({ page, site }) => {
  await open(page, `${site}/en/teach.html`);
  await page.getByText("Paste your own points").click();
  await page.getByLabel("One point on each line").fill("0, 1\n1, two");
  await button(page, "Use these points").click();
  await expect(page.getByText("Line 2 must hold only numbers")).toBeVisible();
});
