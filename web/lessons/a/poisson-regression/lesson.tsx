import {
  Controls,
  choice,
  defineLesson,
  edits,
  given,
  harmless,
  Notes,
  near,
  Readouts,
  Solution,
  seed,
  slider,
  Yours,
} from "../../../kit/index.ts";
import {
  Band,
  Chart,
  Curve,
  clamp,
  format,
  Handle,
  Label,
  Panels,
  type Point,
  Points,
  Rule,
} from "../../../marks/index.ts";
import { outcomeNear } from "../../shared/outcome-near.ts";
import { PointEditor } from "../../shared/point-editor.tsx";
import { checks } from "./checks.ts";
import { ForecastPanel, HEIGHT, MissPanel } from "./panels.tsx";
import { daysOf, fitted, forecasts } from "./rivals.ts";

const SIZES = { few: 300, many: 6000 };
const MOST_DRAWN = 600;

export default defineLesson({
  state: {
    budget: slider(0.4, [-2e9, 2e9]),
    day: choice(["weekday", "weekend"]),
    size: choice(["few", "many"]),
    edits: edits(),
    seed: seed(),
  },

  compute({ budget: wanted, day, size, edits, seed }, engine) {
    const simulated = fitted(engine, seed, SIZES[size]);
    const { asked, data, fits } = daysOf(engine, seed, SIZES[size], edits);
    const budget = clamp(wanted, fits.budgets);
    const isWeekend = Number(day === "weekend");
    const { columns } = data.table;
    // The days that the reader adds come last.
    const isShown = (i: number): boolean =>
      i >= columns.budget.length - MOST_DRAWN && (data.isOwn || columns.weekend[i] === isWeekend);
    return {
      ...{ asked, fits, simulated, budget },
      points: data,
      days: columns.budget.map((x, i): Point | null =>
        isShown(i) ? [x, columns.visits[i]] : null,
      ),
      forecast: forecasts(engine, fits, budget, isWeekend),
      multipliers: engine.respond("log", fits.poisson.coefficients).means,
      perWeekend: engine.respond("log", simulated.poisson.coefficients).means[2],
    };
  },

  view({ state: { day }, result: { points, fits, days, forecast, budget }, set, t, control }) {
    const { budgets, counts } = fits;
    const { isOwn } = points;
    const { curves, means, lineDeviation } = forecast;
    const giveOrTake = (mean: number, deviation: number): string =>
      `${format(mean)} ± ${format(deviation)}`;
    return (
      <>
        <Panels least={250}>
          <Chart
            title={t(`data.${isOwn ? "own" : day}`)}
            x={isOwn ? budgets : [-0.1, 2.6]}
            y={counts}
            xLabel={isOwn ? "x" : t("budget")}
            yLabel={t("visits")}
            height={HEIGHT}
          >
            <Band y={[counts[0], 0]} />
            <Label
              at={[budgets[1], 0.67 * counts[0]]}
              text={t("impossible")}
              side="left"
              color="muted"
            />
            <Points points={days.filter((at) => at !== null)} radius={2.5} opacity={0.35} />
            <Yours of="poisson-gradient" />
            <Rule x={budget} color="data" />
            <Solution>
              <Curve
                points={curves.line}
                color="rival"
                label={t("line")}
                labelAt={0.1}
                side="below"
              />
              <Curve
                points={curves.poisson}
                width={2.5}
                label={t("poisson")}
                labelAt={1}
                side="left"
              />
              <Points points={[[budget, means.line]]} color="rival" radius={4.5} />
              <Points points={[[budget, means.poisson]]} color="model" radius={4.5} />
            </Solution>
            <PointEditor
              data={points}
              at={days}
              rowAt={([x, y]) => [
                x,
                ...(isOwn ? [] : [Number(day === "weekend")]),
                outcomeNear("poisson", y),
              ]}
              onEdit={(edits) => set({ edits })}
            />
            <Handle
              at={[budget, 0.9 * counts[1]]}
              axis="x"
              name={t("budget")}
              onMove={([budget]) => set({ budget: clamp(budget, budgets) })}
            />
          </Chart>
          <Solution>
            <ForecastPanel of={forecast} {...{ budget, counts }} />
          </Solution>
        </Panels>
        <Solution>
          <MissPanel {...{ fits, isOwn }} />
        </Solution>
        <Controls>
          {!isOwn && control("day")}
          {!isOwn && control("size", { also: { edits: {} } })}
          <Readouts
            items={[
              {
                label: t("poissonSays"),
                value: giveOrTake(means.poisson, Math.sqrt(means.poisson)),
                color: "model",
              },
              {
                label: t("lineSays"),
                value: giveOrTake(means.line, lineDeviation),
                color: "rival",
              },
            ]}
          />
        </Controls>
        <Notes of={[fits.poisson]} />
      </>
    );
  },

  quantities: ({ result: { fits, simulated, budget, forecast, multipliers, perWeekend } }) => ({
    budget: given(budget),
    poissonMean: forecast.means.poisson,
    lineMean: forecast.means.line,
    negative: forecast.negativeMass,
    deviation: forecast.lineDeviation,
    theta: fits.poisson.coefficients,
    perBudget: multipliers[1],
    perWeekend,
    lowest: fits.lowest,
    lineError: simulated.lineError,
    poissonError: simulated.poissonError,
    quietVariance: harmless(simulated.quartiles[0].variance),
    busyMean: harmless(simulated.quartiles[3].mean),
    busyVariance: harmless(simulated.quartiles[3].variance),
    spreadOfMeans: simulated.spreadOfMeans,
  }),

  scenes: {
    negative: { budget: 0.1, day: "weekend" },
    between: { budget: 1.25 },
    weekend: { day: "weekend" },
    many: { size: "many" },
  },

  checks,
  questions: [
    {
      setup: { budget: 1 },
      change: { budget: 2.23 },
      answer: "b",
      derive(before, after) {
        const [was, now] = [before, after].map(({ result: { forecast } }) =>
          Math.sqrt(
            forecast.bars.reduce((sum, [p, y]) => sum + p * (y - forecast.means.poisson) ** 2, 0),
          ),
        );
        return {
          a: near(now / was, 1, 0.2),
          b: near(now / was, 2, 0.2),
          c: near(now / was, 4, 0.4),
        };
      },
    },
  ],
  points: ({ asked }) => asked,
  suitPoints: ({ result: { fits } }) => ({
    budget: 0.75 * fits.budgets[0] + 0.25 * fits.budgets[1],
  }),
  excerpts: ["families", "glm-loss"],
  table: ({ fits }) => fits.data,
});
