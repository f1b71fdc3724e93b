import type { JSX } from "preact";
import { assets, loadAsset } from "../assets.ts";
import { useLiveExperiment } from "../context.ts";
import type { Translate } from "../lesson.ts";
import { useAwaited } from "../loading.ts";
import type { PointSet } from "../point-set.ts";
import { useToolStrings } from "../tool-strings.ts";

type Form = (props: { points: PointSet; t: Translate }) => JSX.Element;

/** The form for the reader's own points. It brings the table reader, so it loads on demand. */
export function OwnPoints(): JSX.Element | null {
  const { lesson, result, text, t } = useLiveExperiment();
  const script = useAwaited(() => loadAsset("own-points.js").then(() => true), "");
  const words = useToolStrings("points", text.language);
  const points = lesson.points?.(result);
  if (!points) return null;
  if (!script.value || !words) return <p>{t(script.error ? "notLoaded" : "loading")}</p>;
  const form = assets().modules.ownPoints as { PointsForm: Form };
  return <form.PointsForm points={points} t={words} />;
}
