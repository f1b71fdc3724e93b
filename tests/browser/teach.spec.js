// The builder, and each way that a practice activity reaches a student.
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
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
import {
  askChoice,
  blockStorage,
  expectStep,
  field,
  onDisk,
  studentsLink,
} from "./teach-support.js";

const PROMPT = `**Fit** $y = \\theta x$. ${HOSTILE} </script>`;
const POINTS = "x\ty\n0\t1\n1\t1.5\n2\t2\n3\t2.5";
const undo = (page) => button(page, "Undo the last edit").click();
const leftEnd = (page) => page.getByRole("slider", { name: "Left end of the line" });
const optimum = (page) => page.locator(".chart .stroke.c-best");

async function pastePoints(page, points) {
  await button(page, "Your data").click();
  await page.locator(".own-points textarea").fill(points);
  await page.locator(".own-points .primary").click();
}

/** Two steps: own points with a hidden optimum and a number, then a locked control and a choice. */
async function buildActivity(page, site) {
  await open(page, `${site}/en/teach.html`);
  await field(page, "Title").fill(`Week 1 ${HOSTILE}`);
  await page.getByLabel("Prompt").fill(PROMPT);
  await pastePoints(page, POINTS);
  await expect(page.getByRole("slider", { name: /^Point/ })).toHaveCount(4);
  await menu(page, "Hide until revealed").selectOption("optimum");
  await menu(page, "Question").selectOption("number");
  await field(page, "Right answer").fill("0,5");

  await button(page, "Add a step").click();
  await menu(page, "Lesson").selectOption("kernels");
  await menu(page, "kernel").selectOption("locked");
  await askChoice(page, ["Wider", HOSTILE], "Wider");
  return studentsLink(page);
}

async function expectFirstStep(scope) {
  await expect(scope.locator(".prompt strong")).toHaveText("Fit");
  await expect(scope.locator(".prompt .katex")).toHaveCount(1);
  await expect(scope.locator(".prompt")).toContainText(`${HOSTILE} </script>`);
  await expect(scope.getByRole("slider", { name: /^Point/ })).toHaveCount(4);
  await expectToAnswer(scope);
}

async function handIn(page) {
  await button(page, "Hand in").click();
  const link = await page.getByLabel("Send this link").inputValue();
  await page.goto("about:blank");
  await page.goto(link);
}

test("a student works through an activity and hands it in", async ({ page, site }) => {
  await page.goto(await buildActivity(page, site));
  await expectStep(page, 1);
  const arranged = await drawing(page);
  await expectFirstStep(page);
  await button(page, "Reset").click();
  expect(await drawing(page)).toBe(arranged);
  // The best line is y = 1 + 0.5x.
  await expect(optimum(page)).toHaveCount(0);
  expect(await page.locator("[data-figure]").textContent()).not.toContain("(1, 0.5)");

  await drag(leftEnd(page), [0, -40]);
  await page.getByLabel("Your answer").fill("1/2");
  await button(page, "Reveal the solution").click();
  await expect(optimum(page).first()).toBeAttached();
  await expect(page.locator("[data-figure]")).toContainText("(1, 0.5)");
  await expect(page.getByText("Right.", { exact: true })).toBeVisible();
  const attempted = await drawing(page);
  await button(page, "Next").click();
  await expect(page.locator("fieldset.locked :is(button, input)").first()).toBeDisabled();
  await button(page, HOSTILE).click();

  await handIn(page);
  await expect(page.getByLabel("Your answer")).toHaveValue("1/2");
  await expect.poll(() => drawing(page)).toBe(attempted);
  await button(page, "Next").click();
  await expect(page.getByText("The expected answer is: Wider")).toBeVisible();
});

test("an answer typed after the solution is handed in as that", async ({ page, site }) => {
  await page.goto(await buildActivity(page, site));
  await page.getByLabel("Your answer").fill("3");
  await button(page, "Reveal the solution").click();
  await page.getByLabel("Your answer").fill("0.5");
  await handIn(page);
  await expect(page.getByText("Answered after the solution was revealed.")).toBeVisible();
  await expect(page.getByText("The answer before that was: 3")).toBeVisible();
  await expect(page.getByText("Right.", { exact: true })).toHaveCount(0);
});

test("work outlasts a second tab, a mended typo and Start over", async ({
  page,
  site,
  context,
}) => {
  const link = await buildActivity(page, site);
  const [one, other] = [await context.newPage(), await context.newPage()];
  for (const tab of [one, other]) await tab.goto(link);
  await button(other, "Next").click();
  await one.getByLabel("Your answer").fill("0.25");
  await drag(leftEnd(one), [0, -40]);
  const left = await drawing(one);
  await button(other, "Wider").click();
  await button(other, "Reveal the solution").click();
  await other.close();

  await button(page, "Edit").click();
  await page.getByLabel("Prompt").fill("Mended");
  await button(page, "Move later").click();
  await one.goto("about:blank");
  await one.goto(await studentsLink(page));
  async function expectWork() {
    await expectStep(one, 2);
    await expect(one.locator(".prompt")).toHaveText("Mended");
    await expect(one.getByLabel("Your answer")).toHaveValue("0.25");
    await expect.poll(() => drawing(one)).toBe(left);
    await button(one, "Previous").click();
    await expect(one.getByText("Right.", { exact: true })).toBeVisible();
  }
  await expectWork();

  await button(one, "Start over").click();
  await expect(button(one, "Wider")).toHaveAttribute("aria-pressed", "false");
  await one.reload();
  await expect(button(one, "Reveal the solution")).toBeVisible();
  await button(one, "Bring back the cleared work").click();
  await button(one, "Next").click();
  await expectWork();
});

test("its iframe and its script tag work on a course page", async ({ page, site, course }) => {
  await buildActivity(page, site);
  await expect(page.getByText("nobody else can open the link")).toBeVisible();
  const iframe = await page.getByLabel("Iframe").inputValue();
  const script = await page.getByLabel("Script tag").inputValue();
  await page.goto(course.page(iframe));
  await expectFirstStep(page.frameLocator("iframe"));
  await page.goto(course.page(script));
  await expectFirstStep(page);
});

test("its single file works with nothing beside it, and reopens", async ({ page }, info) => {
  await buildActivity(page, ON_DISK);
  const html = await saved(button(page, "Save as one HTML file"));
  expect(String(html)).not.toContain(ON_DISK);
  const file = onDisk(info, "alone.html", html);

  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  await expectFirstStep(page);
  await button(page, "Next").click();
  await expectToAnswer(page);
  expect(requests).toEqual([pathToFileURL(file).href]);

  await page.evaluate("localStorage.clear()");
  await open(page, `${ON_DISK}/en/teach.html`);
  await button(page, "Reopen").click();
  await page.getByLabel("exported file").setInputFiles(file);
  await button(page, "Edit this activity").click();
  await expect(page.getByLabel("Prompt")).toHaveValue(PROMPT);
});

test("its SCORM package reports a score and completion, and resumes", async ({
  page,
  site,
  course,
}) => {
  await buildActivity(page, site);
  const files = unzipSync(await saved(button(page, "Save as a SCORM 1.2 package")));
  const [, start] = /<resource .* href="(.*?)"/.exec(strFromU8(files["imsmanifest.xml"]));
  const content = course.page(strFromU8(files[start]));

  async function launch(cmi) {
    await page.goto(course.page('<iframe width="1100" height="850"></iframe>'));
    await page.evaluate("localStorage.clear()");
    await page.addScriptTag({ path: "node_modules/scorm-again/dist/scorm12.min.js" });
    await page.evaluate(
      ([cmi, content]) => {
        window.API = new window.Scorm12API({ logLevel: 4 });
        window.API.loadFromJSON({ cmi });
        document.querySelector("iframe").src = content;
      },
      [cmi, content],
    );
    return page.frameLocator("iframe");
  }
  const reported = () => page.evaluate(() => window.API.renderCMIToJSONObject().cmi);
  const expectReport = (raw, lesson_status) =>
    expect.poll(reported).toMatchObject({ core: { score: { raw }, lesson_status } });

  let frame = await launch({ core: { student_id: "7" } });
  await expectReport("0", "incomplete");
  await frame.getByLabel("Your answer").fill("0.5");
  await button(frame, "Next").click();
  await expectReport("50", "incomplete");
  await page.evaluate(() => document.querySelector("iframe").remove());
  expect(await page.evaluate(() => window.API.isTerminated())).toBe(true);
  const { suspend_data, core } = await reported();
  expect(core.exit).toBe("suspend");

  const { student_id, lesson_location, lesson_status } = core;
  frame = await launch({ suspend_data, core: { student_id, lesson_location, lesson_status } });
  await expectStep(frame, 2);
  await button(frame, "Wider").click();
  await expectReport("100", "completed");
  await button(frame, "Previous").click();
  await expect(frame.getByLabel("Your answer")).toHaveValue("0.5");
});

test("a draft is listed on return, and a clicker plays its preview", async ({ page, site }) => {
  await buildActivity(page, site);
  await page.reload();
  await expect(page.getByLabel("Prompt")).toHaveValue(PROMPT);
  await page.goto("about:blank");
  await open(page, `${site}/en/teach.html`);
  await button(page, `Week 1 ${HOSTILE}`).click();
  await button(page, "Preview").click();
  await button(page, "Projector").click();
  await page.keyboard.press("PageDown");
  await expect(page.locator("[data-figure]")).toHaveAttribute("data-conceal", "nothing");
  await page.keyboard.press("PageDown");
  await expectStep(page, 2);
  await button(page, "Reveal the solution").click();
  await page.keyboard.press("PageUp");
  await expectStep(page, 1);
});

test("one undo takes back whatever wipes part of a draft", async ({ page, site }) => {
  await buildActivity(page, site);
  await button(page, "Edit").click();
  await expect(page.getByRole("slider", { name: /^Point/ })).toHaveCount(4);
  const draft = () => page.evaluate("localStorage['linlab:draft:' + location.hash.split('=')[1]]");
  const [before, figure] = [await draft(), await drawing(page)];
  const wipes = [
    () => button(page, "Reset").click(),
    () => drag(leftEnd(page)),
    () => menu(page, "Lesson").selectOption("sigmoid"),
    () => menu(page, "Question").selectOption("text"),
    () => button(page, "Remove this step").click(),
    () => button(page, "Delete this draft").click(),
  ];
  for (const wipe of wipes) {
    await wipe();
    await expect.poll(draft).not.toBe(before);
    await undo(page);
    expect(await draft()).toBe(before);
    await page.getByRole("button", { name: /^1\. / }).click();
    await expect.poll(() => drawing(page)).toBe(figure);
  }
});

test("removing the right option leaves none right", async ({ page, site }) => {
  await open(page, `${site}/en/teach.html`);
  await askChoice(page, ["Up", "Down", "Level"], "Down");
  const chosen = menu(page, "Right answer").locator("option:checked");
  await button(page, "Remove option 1").click();
  await expect(chosen).toHaveText("Down");
  await button(page, "Remove option 1").click();
  await expect(chosen).toHaveText("none (a poll)");
});

test("a right answer is read as a fraction, or refused with the reason", async ({ page, site }) => {
  await open(page, `${site}/en/teach.html`);
  await menu(page, "Question").selectOption("number");
  await field(page, "Right answer").pressSequentially("1/3");
  await field(page, "Accept within ±").fill("1,234");
  await expect(page.getByText("Type a number, such as")).toBeVisible();
  await button(page, "Preview").click();
  await page.getByLabel("Your answer").fill("0,33");
  await button(page, "Reveal the solution").click();
  await expect(page.getByText("Right.", { exact: true })).toBeVisible();
});

test("nothing offered to a student discards the instructor's points", async ({ page, site }) => {
  await open(page, `${site}/en/teach.html`);
  await menu(page, "Lesson").selectOption("soft-margin");
  await pastePoints(page, "a,b,c\n0,1,0\n1,2,0\n2,0,1\n3,1,1\n4,0,1");
  await expect(page.getByRole("slider", { name: /^Point/ })).toHaveCount(5);
  await button(page, "Preview").click();
  await expect(page.getByRole("slider", { name: /^Point/ })).toHaveCount(5);
  await expect(button(page, "New sample")).toHaveCount(0);
  await expect(page.locator(".choice button:enabled")).toHaveCount(0);
});

test("a locked handle stays where it is, and says why", async ({ page, site }) => {
  await open(page, `${site}/en/teach.html`);
  await menu(page, "The data points").selectOption("locked");
  await button(page, "Preview").click();
  await expectStep(page, 1);
  const arranged = await drawing(page);
  await drag(page.getByRole("slider", { name: "Point 1", exact: true }));
  await expect(page.getByText("The instructor has locked this.")).toBeVisible();
  expect(await drawing(page)).toBe(arranged);
});

test("where nothing can be stored, the builder and the player offer the file", async ({
  page,
  site,
}, info) => {
  await blockStorage(page);
  const link = await buildActivity(page, site);
  const draft = await saved(button(page, "Save my work as a file"));
  await page.goto(link);
  await page.getByLabel("Your answer").fill("0.75");
  const work = await saved(button(page, "Save my work as a file"));

  await page.reload();
  await page.getByText("Carry on from a hand-in").click();
  await page.getByLabel("Choose its file").setInputFiles(onDisk(info, "work.json", work));
  await expect(page.getByLabel("Your answer")).toHaveValue("0.75");
  await open(page, `${site}/en/teach.html`);
  await button(page, "Reopen").click();
  await page.getByLabel("exported file").setInputFiles(onDisk(info, "draft.json", draft));
  await button(page, "Edit this activity").click();
  await expect(page.getByLabel("Prompt")).toHaveValue(PROMPT);
});
