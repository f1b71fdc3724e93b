// teach.html: the activity builder. The draft lives in the page's address.
import { render } from "preact";
import { keepFragment, sharedEngine, toolStrings } from "../../kit/host.ts";
import { codeIn, decode } from "../activity/format.ts";
import { Builder } from "./builder.tsx";

const root = document.documentElement;
const language = root.lang.slice(0, 2);

function keepDraft(code: string): void {
  history.replaceState(null, "", `#activity=${code}`);
  keepFragment(location.hash);
}

async function start(): Promise<void> {
  const opened = location.hash ? await decode(codeIn(location.hash)) : undefined;
  const t = toolStrings("teach", language);
  const place = document.querySelector("[data-tool]") as HTMLElement;
  render(<Builder key={location.hash} {...{ opened, language, t }} onSave={keepDraft} />, place);
  root.dataset.engine = await sharedEngine().then(
    () => "ready",
    () => "unavailable",
  );
}

void start();
addEventListener("hashchange", start);
