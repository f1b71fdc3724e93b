import {
  Action,
  Controls,
  defineLesson,
  Notes,
  Readouts,
  seed,
  slider,
  toggle,
  vector,
} from "../../../kit/index.ts";
import { Panels } from "../../../marks/index.ts";
import { checks } from "./checks.ts";
import { AREAS, examples, priceModel, SIZES, tumourModel } from "./learners.ts";
import { PricePanel, TumourPanel } from "./panels.tsx";

export default defineLesson({
  state: {
    /** Each model follows its best fit until the reader drags it. */
    ownLine: toggle(),
    ownCurve: toggle(),
    line: vector([200, 0.05], [-300, 900], [-0.3, 0.3]),
    curve: vector([-6, 2], [-200, 20], [0.5, 30]),
    area: slider(2600, AREAS),
    size: slider(3, SIZES),
    seed: seed(),
  },

  compute({ ownLine, ownCurve, line, curve, area, size, seed }, engine) {
    return {
      ...examples(engine, seed),
      price: priceModel(engine, seed, ownLine ? line : null, area),
      tumour: tumourModel(engine, seed, ownCurve ? curve : null, size),
    };
  },

  view({ state, result: { houses, tumours, price, tumour }, set, t }) {
    return (
      <>
        <Panels>
          <PricePanel
            model={price}
            onChange={(line) => set({ line, ownLine: true })}
            onAsk={(area) => set({ area })}
          />
          <TumourPanel
            model={tumour}
            onChange={(curve) => set({ curve, ownCurve: true })}
            onAsk={(size) => set({ size })}
          />
        </Panels>
        <Controls>
          <Readouts
            items={[
              { label: t("lineLoss"), value: price.loss, color: "loss" },
              { label: t("curveLoss"), value: tumour.loss, color: "loss" },
              { label: t("mistakes"), value: `${tumour.mistakes} / ${tumour.labels.length}` },
            ]}
          />
          <Action
            label={t("fit")}
            onPress={() => set({ ownLine: false, ownCurve: false })}
            disabled={!state.ownLine && !state.ownCurve}
            primary
          />
        </Controls>
        <Notes of={[houses.best, tumours.best]} />
      </>
    );
  },

  quantities: ({ result: { houses, price, tumour } }) => ({
    area: price.query,
    lineIntercept: price.theta[0],
    lineSign: price.theta[1] < 0 ? "−" : "+",
    lineSlope: Math.abs(price.theta[1]),
    price: price.answer,
    size: tumour.query,
    curveIntercept: tumour.theta[0],
    curveSlope: tumour.theta[1],
    probability: tumour.answer,
    bestSlope: houses.theta[1],
    leastLoss: houses.best.value,
    lineLoss: price.loss,
  }),

  checks,
  // Five times the best coefficients of the default sample.
  questions: [{ change: { ownCurve: true, curve: [-69.275, 21.393] }, answer: "b" }],
  excerpts: ["linear-objective"],
  table: ({ houses }) => houses,
});
