import type { JSX } from "preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import { asJson, useSavedWork } from "../../kit/host.ts";
import { Action } from "../../kit/index.ts";
import { Chart, Points } from "../../marks/index.ts";
import { firstPlan } from "../suggestion.ts";
import { textSource } from "../work.ts";
import { useLab, useStrings } from "./context.ts";

const BRUSHES = ["A", "B", "C", "y"];
const Dots = v.array(v.tuple([v.number(), v.number(), v.string()]));

export function Painting(): JSX.Element {
  const t = useStrings();
  const { bring } = useLab();
  const dots = useSavedWork({ key: "lab-painted", initial: [], spelling: asJson(Dots) });
  const [brush, setBrush] = useState(dots.value.at(-1)?.[2] ?? "A");
  const isCurve = brush === "y";
  const isShown = (dot: unknown[]): boolean => (dot[2] === "y") === isCurve;
  const shown = dots.value.filter(isShown);
  const lines = isCurve ? ["x,y", ...shown.map(([x, y]) => [x, y])] : ["x1,x2,class", ...shown];
  const use = (): void =>
    bring(textSource("painted.csv", lines.join("\n")), (overview) =>
      firstPlan(overview, isCurve ? "y" : "class"),
    );
  const clear = (): void => dots.replace(dots.value.filter((dot) => !isShown(dot)));
  return (
    <>
      <Chart
        title={t("paintData")}
        x={[-5, 5]}
        y={[-3, 3]}
        height={300}
        equal
        onPress={([x, y]) => dots.update((latest) => [...latest, [x, y, brush]])}
      >
        <Points
          points={shown.map(([x, y]) => [x, y])}
          labels={isCurve ? undefined : shown.map((dot) => BRUSHES.indexOf(dot[2]))}
          radius={5}
        />
      </Chart>
      <div class="actions">
        {BRUSHES.map((name) => (
          <Action
            key={name}
            label={t(`brush.${name}`)}
            pressed={brush === name}
            onPress={() => setBrush(name)}
          />
        ))}
        <Action label={t("undoPaint")} disabled={!dots.history.canUndo} onPress={dots.undo} />
        <Action label={t("clearPaint")} disabled={shown.length === 0} onPress={clear} />
        <Action label={t("useData")} disabled={shown.length === 0} onPress={use} primary />
      </div>
    </>
  );
}
