// Runs before the page is drawn, so that an embedded page never flashes its article.
import { fitStage } from "./fit.ts";

const query = new URLSearchParams(location.search);
const { dataset } = document.documentElement;
if (query.get("embed") === "1")
  dataset.embed = (query.get("parts") ?? "figure").replaceAll(",", " ");
if (query.has("theme")) dataset.theme = query.get("theme") ?? "";
if (dataset.lesson && !dataset.embed) fitStage();
