// mark.html: the marking page.
import { inAddress, runTool } from "../../building/tool-page.ts";
import { MarkingPage } from "./marking-page.tsx";

runTool("mark", (language, t) => (
  <MarkingPage first={inAddress("assignment") ?? ""} {...{ language, t }} />
));
