// lab.html
import { render } from "preact";
import { sharedEngine, toolStrings } from "../kit/host.ts";
import { Strings } from "./view/context.ts";
import { LabPage } from "./view/lab.tsx";

const root = document.documentElement;
render(
  <Strings.Provider value={toolStrings("lab", root.lang.slice(0, 2))}>
    <LabPage />
  </Strings.Provider>,
  document.querySelector("[data-tool]") as HTMLElement,
);
sharedEngine().then(
  () => root.setAttribute("data-engine", "ready"),
  () => root.setAttribute("data-engine", "unavailable"),
);
