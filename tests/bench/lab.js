// Times the lab in Chromium, from a reader's action until the fit and its held-out score are
// painted: node tests/bench/lab.js [FILE...]. ROUNDS sets how often each file is dropped.
import { mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { median } from "d3-array";
import { chromiumPath } from "../../tools/chromium.ts";
import { writeTable } from "./lab-tables.js";

const ROUNDS = Number(process.env.ROUNDS ?? 3);

const choose = (label, value) => ({ label, value });
const CHANGES = {
  "to least squares": choose("Model", "ols"),
  "an option": choose("standard errors", "hc3"),
  "to ridge": choose("Model", "ridge"),
  "to lasso": choose("Model", "lasso"),
  "to logistic": choose("Model", "logistic"),
  "a feature unticked": { label: "x7" },
};
const OF_A_NUMBER = ["a feature unticked", "an option", "to ridge", "to lasso"];
const FILES = {
  "6-digits": { digits: 6, changes: OF_A_NUMBER },
  "15-digits": { digits: 15, changes: OF_A_NUMBER },
  "text-and-gaps": { digits: 6, isUntidy: true, changes: OF_A_NUMBER },
  "two-classes": {
    digits: 6,
    isBinary: true,
    changes: ["to least squares", "a feature unticked", "to logistic"],
  },
};

/** In the page. With no `change`, it drops the file that the input holds. */
async function timeAction(change) {
  const scored = () => {
    const result = document.querySelector("[data-result=fresh]");
    const isOwn = document.querySelector(".table-heading b")?.textContent === "large.csv";
    return isOwn && result?.querySelector("[data-section=summary]").textContent.includes("±");
  };
  const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  const start = performance.now();
  if (change) {
    const labels = [...document.querySelectorAll(".settings label")];
    const { control } = labels.find(({ textContent, control }) =>
      change.value
        ? textContent.startsWith(change.label) && control.options
        : textContent.trim() === change.label,
    );
    if (change.value) control.value = change.value;
    else control.checked = !control.checked;
    control.dispatchEvent(new Event("change", { bubbles: true }));
  } else {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(document.querySelector("#held").files[0]);
    document.dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
  }
  const until = (holds) =>
    new Promise((done) => {
      const observer = new MutationObserver(() => holds() && done(observer.disconnect()));
      observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    });
  await until(scored);
  await painted();
  return performance.now() - start;
}

async function timeFile(browser, path, changes) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  const settled = () => page.locator("[aria-busy=false] [data-results=current]").waitFor();
  await page.goto(pathToFileURL(resolve("dist/site/en/lab.html")).href);
  await settled();
  await page.evaluate(() => {
    document.body.insertAdjacentHTML("beforeend", '<input id="held" type="file" hidden>');
  });
  await page.locator("#held").setInputFiles(path);
  const start = performance.now();
  const times = { "the drop": await page.evaluate(timeAction) };
  await settled();
  times["the drop, to every diagnostic"] = performance.now() - start;
  for (const name of changes) {
    times[name] = await page.evaluate(timeAction, CHANGES[name]);
    await settled();
  }
  await page.close();
  return times;
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(FILES);
const folder = mkdtempSync(join(tmpdir(), "linlab-"));
const browser = await chromium.launch({ executablePath: chromiumPath() });
console.log("| file | from | median, ms | each round |\n| --- | --- | --- | --- |");
try {
  for (const name of names) {
    const path = join(folder, "large.csv");
    writeTable(path, FILES[name]);
    const file = `${name}, ${Math.round(statSync(path).size / 1e6)} MB`;
    const rounds = [];
    while (rounds.length < ROUNDS) rounds.push(await timeFile(browser, path, FILES[name].changes));
    for (const action of Object.keys(rounds[0])) {
      const times = rounds.map((round) => Math.round(round[action]));
      console.log(`| ${file} | ${action} | ${median(times)} | ${times.join(", ")} |`);
    }
  }
} finally {
  await browser.close();
  rmSync(folder, { recursive: true });
}
