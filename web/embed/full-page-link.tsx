import type { JSX } from "preact";
import { addressOf, useLiveExperiment } from "../kit/host.ts";

export function FullPageLink(): JSX.Element {
  const experiment = useLiveExperiment();
  return (
    <a href={addressOf(experiment)} target="_blank" rel="noopener">
      {experiment.t("fullPage")}
    </a>
  );
}
