import {
  Action,
  Controls,
  defineLesson,
  edits,
  given,
  harmless,
  Notes,
  near,
  Readouts,
  seed,
  slider,
  toggle,
  vector,
} from "../../../kit/index.ts";
import { Panels } from "../../../marks/index.ts";
import { checks } from "./checks.ts";
import { housesOf, priceModel, SIZES, tumourModel, tumoursOf } from "./learners.ts";
import { PricePanel, TumourPanel } from "./panels.tsx";

const TUMOUR_READOUTS = [
  { quantity: "curveLoss", color: "loss" },
  { quantity: "mistakes" },
] as const;

export default defineLesson({
  state: {
    /** Each model follows its best fit until the reader drags it. */
    ownLine: toggle(),
    ownCurve: toggle(),
    line: vector([200, 0.05], [-1e12, 1e12]),
    curve: vector([-6, 2], [-200, 20], [0.5, 30]),
    area: slider(2600, [-1e10, 1e10]),
    size: slider(3, SIZES),
    edits: edits(),
    tumourEdits: edits(),

    showTumours: toggle(true),
    seed: seed(),
  },

  compute({ ownLine, ownCurve, line, curve, area, size, edits, tumourEdits, seed }, engine) {
    const houses = housesOf(engine, seed, edits);
    const tumours = tumoursOf(engine, seed, tumourEdits);
    const mine = {
      price: priceModel(engine, houses, line, area),
      tumour: tumourModel(engine, tumours, curve, size),
    };
    return {
      ...{ houses, tumours, mine },
      price: ownLine ? mine.price : priceModel(engine, houses, null, area),
      tumour: ownCurve ? mine.tumour : tumourModel(engine, tumours, null, size),
    };
  },

  view({ state, result, set, t, control, isConcealed }) {
    const { houses, tumours } = result;
    const { price, tumour } = isConcealed ? result.mine : result;
    return (
      <>
        <Panels>
          <PricePanel
            model={price}
            onChange={(line) => set({ line, ownLine: true })}
            onAsk={(area) => set({ area })}
            onEdit={(edits) => set({ edits })}
          />
          {state.showTumours && (
            <TumourPanel
              model={tumour}
              onChange={(curve) => set({ curve, ownCurve: true })}
              onAsk={(size) => set({ size })}
              onEdit={(tumourEdits) => set({ tumourEdits })}
            />
          )}
        </Panels>
        <Controls>
          <Readouts
            items={[
              { quantity: "lineLoss", color: "loss" },
              ...(state.showTumours ? TUMOUR_READOUTS : []),
            ]}
          />
          <Action
            label={t("fit")}
            onPress={() => set({ ownLine: false, ownCurve: false })}
            disabled={!state.ownLine && !state.ownCurve}
            primary
          />
          {control("showTumours")}
        </Controls>
        <Notes of={[houses.best, tumours.best]} />
      </>
    );
  },

  quantities({ state, result: { houses, tumours, price, tumour } }) {
    // Until it is dragged, a model is the best fit, and its numbers are the solution.
    const ofLine = (value: number | string) => (state.ownLine ? harmless(value) : value);
    const ofCurve = (value: number) => (state.ownCurve ? harmless(value) : value);
    return {
      area: given(price.query),
      lineIntercept: ofLine(price.theta[0]),
      lineSign: ofLine(price.theta[1] < 0 ? "−" : "+"),
      lineSlope: ofLine(Math.abs(price.theta[1])),
      price: ofLine(price.answer),
      lineLoss: ofLine(price.loss),
      size: given(tumour.query),
      curveIntercept: ofCurve(tumour.theta[0]),
      curveSlope: ofCurve(tumour.theta[1]),
      probability: ofCurve(tumour.answer),
      curveLoss: ofCurve(tumour.loss),
      mistakes: ofCurve(tumour.mistakes),
      bestIntercept: houses.theta[0],
      bestSlope: houses.theta[1],
      leastLoss: houses.best.value,
      leastCurveLoss: tumours.best.value,
    };
  },

  scenes: {
    smallHouse: { area: 1200 },
    largeTumour: { size: 3.8 },
    poorLine: { ownLine: true },
    poorCurve: { ownCurve: true, curve: [-3, 1.5] },
  },

  checks,
  questions: [
    {
      change: ({ tumours }) => ({ ownCurve: true, curve: tumours.theta.map((c) => 5 * c) }),
      answer: "b",
      derive({ result: { tumour: before } }, { result: { tumour: after } }) {
        const errsAlike = after.mistakes === before.mistakes;
        return {
          a: after.mistakes < before.mistakes && after.loss < before.loss,
          b: errsAlike && after.loss > before.loss + 1e-6,
          c: errsAlike && near(after.loss, before.loss),
        };
      },
    },
  ],
  points: ({ houses }) => houses.data,
  suitPoints({ result }) {
    const { x, y } = result.houses.plane;
    return { ownLine: false, line: [(y[0] + y[1]) / 2, 0], area: (x[0] + x[1]) / 2 };
  },
  excerpts: ["linear-objective"],
  table: ({ houses }) => houses.data.table,
});
