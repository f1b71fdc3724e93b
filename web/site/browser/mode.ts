// Runs before the page is drawn, so that an embedded page never flashes its article.
import { fitStage } from "./fit.ts";

const query = new URLSearchParams(location.search);
const { dataset } = document.documentElement;
if (query.get("embed") === "1")
  dataset.embed = (query.get("parts") ?? "figure").replaceAll(",", " ");
if (query.has("theme")) dataset.theme = query.get("theme") ?? "";
if (dataset.lesson && !dataset.embed) fitStage();

// The maths fonts move the line breaks, so the text waits a moment for them.
const LONGEST_WAIT_MS = 1000;
const showText = (): boolean => delete dataset.awaitsFonts;
dataset.awaitsFonts = "";
setTimeout(showText, LONGEST_WAIT_MS);
document.addEventListener(
  "load",
  ({ target }) => (target as Element).id === "fonts" && showText(),
  true,
);
