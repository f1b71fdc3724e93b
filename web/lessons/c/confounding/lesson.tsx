import {
  Controls,
  choice,
  defineLesson,
  edits,
  given,
  harmless,
  Notes,
  Readouts,
  Solution,
  seed,
  slider,
  vector,
} from "../../../kit/index.ts";
import {
  Chart,
  Curve,
  classColor,
  format,
  Handle,
  Label,
  Line,
  Panels,
  type Point,
  Points,
  percent,
  Rule,
  Segments,
  zip,
} from "../../../marks/index.ts";
import { PointEditor } from "../../shared/point-editor.tsx";
import { checks } from "./checks.ts";
import { compareSlopes, groupLines, lengthOf, MOST_GROUPS, placeGroups } from "./groups.ts";

const FORMULAS = { shared: "y ~ x + factor(g)", separate: "y ~ x * factor(g)" };
const UNMOVED: readonly number[] = Array(2 * MOST_GROUPS).fill(0);

export default defineLesson({
  state: {
    /** How far each group has been dragged across and up, as shares of the axes. */
    shifts: vector(UNMOVED, [-1, 1]),
    slide: slider(0, [0, 1], { step: 0.01 }),
    slopes: choice(["shared", "separate"]),
    tilt: slider(0, [-1, 3], { step: 0.1 }),
    edits: edits(),
    seed: seed(),
  },

  compute(state, engine) {
    const groups = placeGroups(engine, state);
    const lines = groupLines(engine, groups, FORMULAS[state.slopes]);
    return { groups, lines, ...compareSlopes(engine, groups) };
  },

  view({ state, result, set, t, control }) {
    const { groups, lines, within, between, slidLine, slidShare } = result;
    const { plane, homes, centres, levels, members, unitSlope } = groups;
    const points = zip(groups.slid.x, groups.slid.y);
    const withinEnd: Point = [0, within.coefficients[1]];
    const pooled: Point = [slidShare, slidLine[1]];
    const move = (k: number, [x, y]: Point): void => {
      const shift = [(x - homes[k][0]) / lengthOf(plane.x), (y - homes[k][1]) / lengthOf(plane.y)];
      set({ shifts: state.shifts.toSpliced(2 * k, 2, ...shift.map((s) => Number(s.toFixed(4)))) });
    };
    return (
      <>
        <Panels>
          <Chart title={t("data")} {...plane} xLabel="x" yLabel="y" height={400}>
            {members.map((rows, k) => (
              <Points
                key={k}
                points={rows.map((row) => points[row])}
                labels={rows.map(() => k % 3)}
                radius={3.5}
                hollow={k >= 3}
                opacity={0.5}
              />
            ))}
            <Line
              coefficients={slidLine}
              width={2.5}
              label={t("pooled")}
              labelAt={0.04}
              side="right"
            />
            <Solution>
              {lines.map((line, k) => (
                <Curve key={k} points={line} color="rival" width={3} />
              ))}
            </Solution>
            <Segments from={centres} to={groups.slidCentres} color="muted" dashed />
            <PointEditor
              data={groups.data}
              at={points}
              rowAt={groups.rowAt}
              onEdit={(edits) => set({ edits })}
            />
            {centres.map((centre, k) => (
              <Handle
                key={k}
                at={centre}
                name={t("group", { g: format(levels[k], 8) })}
                color={classColor(k % 3)}
                onMove={(place) => move(k, place)}
              />
            ))}
          </Chart>
          <Solution>
            <Chart
              title={t("blend")}
              x={[-0.06, 1.06]}
              y={[-2.5 * unitSlope, 2.5 * unitSlope]}
              xTicks={[0, 0.5, 1]}
              xLabel={t("betweenShare")}
              yLabel={t("slope")}
              height={400}
            >
              <Rule y={0} />
              {between !== null && (
                <>
                  <Curve points={[withinEnd, [1, between]]} color="muted" dashed />
                  <Points points={[[1, between]]} />
                  <Label at={[1, between]} text={t("between")} gap={12} />
                </>
              )}
              <Points points={[withinEnd]} color="rival" radius={8} />
              <Label at={withinEnd} text={t("within")} color="rival" side="below" gap={12} />
              <Points points={[pooled]} color="model" />
              <Label
                at={pooled}
                text={t("pooled")}
                color="model"
                side={slidShare > 0.5 ? "left" : "right"}
                gap={14}
              />
            </Chart>
          </Solution>
        </Panels>
        <Controls>
          {control("slide", { shown: given(percent(state.slide)) })}
          {control("tilt", { shown: given(state.tilt * unitSlope) })}
          {control("slopes")}
          <Readouts
            items={[
              { quantity: "slid", color: "model" },
              { quantity: "within", color: "rival" },
            ]}
          />
        </Controls>
        <Notes of={[within]} />
      </>
    );
  },

  quantities: ({ result: { pooled, within, between, share, slidLine } }) => ({
    pooled: harmless(pooled.coefficients[1]),
    within: within.coefficients[1],
    between,
    share,
    slid: slidLine[1],
    pooledError: harmless(pooled.standardErrors?.[1]),
    withinError: within.standardErrors?.[1],
  }),

  scenes: {
    halfway: { slide: 0.65 },
    centred: { slide: 1 },
    aligned: ({ groups: { homes, middle, plane } }) => ({
      shifts: UNMOVED.map((_, j) =>
        j % 2 === 0 && homes[j / 2] ? (middle[0] - homes[j / 2][0]) / lengthOf(plane.x) : 0,
      ),
    }),
    tilted: { tilt: 2.5 },
    interaction: { tilt: 2.5, slopes: "separate" },
  },

  checks,
  questions: [
    {
      setup: "aligned",
      change: { slide: 1 },
      answer: "c",
      derive({ result: before }, { result: after }) {
        const ratio =
          Number(after.within.standardErrors?.[1]) / Number(before.pooled.standardErrors?.[1]);
        return { a: ratio > 1.001, b: Math.abs(ratio - 1) <= 0.001, c: ratio < 0.5 };
      },
    },
  ],
  points: ({ groups }) => groups.data,
  suitPoints: () => ({ shifts: UNMOVED, tilt: 0 }),
  excerpts: ["inference"],
  table: ({ groups }) => ({ ...groups.data.table, columns: groups.columns }),
});
