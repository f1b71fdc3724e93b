// The messages between a page in an iframe and the page around it.
import type { Experiment } from "../kit/host.ts";
import { onStateChange, setFromHost } from "./host-state.ts";

const isEmbedded = parent !== window && "embed" in document.documentElement.dataset;

export function tellParent(type: string, detail: object = {}): void {
  if (isEmbedded) parent.postMessage({ type: `linlab:${type}`, ...detail }, "*");
}

function reportHeight(): void {
  const height = Math.ceil(document.documentElement.getBoundingClientRect().height);
  tellParent("height", { height });
  parent.postMessage({ subject: "lti.frameResize", height }, "*");
}

if (isEmbedded) new ResizeObserver(reportHeight).observe(document.documentElement);

export function connectFrame(experiment: Experiment): void {
  if (!isEmbedded) return;
  onStateChange(experiment, (state) => tellParent("change", { state }));
  addEventListener("message", ({ source, data }) => {
    if (source !== parent || data?.type !== "linlab:set-state") return;
    if (!setFromHost(experiment, data.state)) tellParent("error", { code: "invalid-state" });
  });
  tellParent("ready");
}
