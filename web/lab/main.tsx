// lab.html
import { render } from "preact";
import { sharedEngine, toolStrings } from "../kit/host.ts";
import { Strings } from "./view/context.ts";
import { LabPage } from "./view/lab.tsx";

const root = document.documentElement;
const holder = document.querySelector("[data-tool]") as HTMLElement;
const t = toolStrings("lab", root.lang.slice(0, 2));

sharedEngine().then(
  (engine) => {
    render(
      <Strings.Provider value={t}>
        <LabPage engine={engine} />
      </Strings.Provider>,
      holder,
    );
    root.setAttribute("data-engine", "ready");
  },
  () => {
    render(<p class="notice">{t("problem.unexpected")}</p>, holder);
    root.setAttribute("data-engine", "unavailable");
  },
);
