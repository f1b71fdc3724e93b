import {
  Controls,
  choice,
  defineLesson,
  Readouts,
  seed,
  slider,
  Yours,
} from "../../../kit/index.ts";
import {
  Band,
  Chart,
  Curve,
  format,
  Handle,
  Label,
  Panels,
  Points,
  percent,
  Rule,
  zip,
} from "../../../marks/index.ts";
import { checks } from "./checks.ts";
import { ForecastPanel, HEIGHT, MissPanel } from "./panels.tsx";
import { BUDGETS, COUNTS, fitted, forecasts } from "./rivals.ts";

const SIZES = { few: 300, many: 6000 };
const MOST_DRAWN = 600;

export default defineLesson({
  state: {
    budget: slider(0.4, BUDGETS),
    day: choice(["weekday", "weekend"]),
    size: choice(["few", "many"]),
    seed: seed(),
  },

  compute({ budget, day, size, seed }, engine) {
    const fits = fitted(engine, seed, SIZES[size]);
    const isWeekend = Number(day === "weekend");
    const { columns } = fits.data;
    const days = zip(columns.budget.slice(0, MOST_DRAWN), columns.visits);
    return {
      fits,
      days: days.filter((_, i) => columns.weekend[i] === isWeekend),
      forecast: forecasts(engine, fits, budget, isWeekend),
      multipliers: engine.respond("log", fits.poisson.coefficients).means,
    };
  },

  view({ state: { budget, day }, result: { fits, days, forecast }, set, t, control }) {
    const { curves, means, lineDeviation } = forecast;
    const giveOrTake = (mean: number, deviation: number): string =>
      `${format(mean)} ± ${format(deviation)}`;
    return (
      <>
        <Panels least={250}>
          <Chart
            title={t(`data.${day}`)}
            x={[-0.1, 2.6]}
            y={COUNTS}
            xLabel={t("budget")}
            yLabel={t("visits")}
            height={HEIGHT}
          >
            <Band y={[COUNTS[0], 0]} />
            <Label at={[2.6, -6]} text={t("impossible")} side="left" color="muted" />
            <Points points={days} radius={2.5} opacity={0.35} />
            <Yours of="poisson-gradient" />
            <Rule x={budget} color="data" />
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
            <Handle
              at={[budget, 29]}
              axis="x"
              name={t("budget")}
              onMove={([budget]) => set({ budget })}
            />
          </Chart>
          <ForecastPanel of={forecast} budget={budget} />
          <MissPanel misses={fits.misses} />
        </Panels>
        <Controls>
          {control("day")}
          {control("size")}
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
      </>
    );
  },

  quantities: ({ state, result: { fits, forecast, multipliers } }) => ({
    budget: state.budget,
    poissonMean: forecast.means.poisson,
    lineMean: forecast.means.line,
    negative: percent(forecast.negativeMass),
    deviation: forecast.lineDeviation,
    theta: fits.poisson.coefficients,
    perBudget: multipliers[1],
    perWeekend: multipliers[2],
    lowest: fits.lowest,
    lineError: fits.lineError,
    poissonError: fits.poissonError,
    quietVariance: fits.quartiles[0].variance,
    busyMean: fits.quartiles[3].mean,
    busyVariance: fits.quartiles[3].variance,
    spreadOfMeans: fits.spreadOfMeans,
  }),

  checks,
  questions: [{ setup: { budget: 1 }, change: { budget: 2.23 }, answer: "b" }],
  excerpts: ["families", "glm-loss"],
  table: ({ fits }) => fits.data,
});
