import type { JSX } from "preact";
import { useT } from "../../../kit/index.ts";
import { Chart, Panels, type Point, percent } from "../../../marks/index.ts";
import { VIEW } from "./canvas.ts";
import type { Comparison } from "./comparison.ts";
import { Pulls } from "./loss-chart.tsx";
import { MODELS, type ModelName } from "./models.ts";
import { Territory } from "./territory.tsx";

const CARD = { width: "100%", padding: "4px 2px", fontSize: "13px" };

interface Props extends Pick<Comparison, "entrants" | "classes"> {
  points: Point[];
  chosen: ModelName;
  onChoose: (name: ModelName) => void;
}

/** The four models as buttons, each with its regions and the points that pull on it. */
export function ModelCards({ entrants, classes, points, chosen, onChoose }: Props): JSX.Element {
  const t = useT();
  return (
    <Panels least={110}>
      {MODELS.map((name) => (
        <button
          key={name}
          type="button"
          style={CARD}
          aria-pressed={name === chosen}
          onClick={() => onChoose(name)}
        >
          <Chart title={t(`short.${name}`)} {...VIEW} height={66} equal bare>
            <Territory entrant={entrants[name]} classes={classes} />
            <Pulls points={points} entrant={entrants[name]} radii={[1, 4]} />
          </Chart>
          {t("correct", { share: percent(entrants[name].accuracy) })}
        </button>
      ))}
    </Panels>
  );
}
