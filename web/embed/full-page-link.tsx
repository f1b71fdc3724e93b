import type { JSX } from "preact";
import { addressOf, useLiveExperiment } from "../kit/host.ts";

export function FullPageLink(): JSX.Element | null {
  const experiment = useLiveExperiment();
  if (!addressOf(experiment)) return null;
  return (
    <a href={addressOf(experiment)} target="_blank" rel="noopener">
      {experiment.t("fullPage")}
    </a>
  );
}
