import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { assets, loadAsset } from "../../kit/host.ts";
import { Action } from "../../kit/index.ts";
import { Chart, Points } from "../../marks/index.ts";
import { SAMPLES } from "../samples.ts";
import { firstPlan } from "../suggestion.ts";
import type { Source } from "../work.ts";
import { useStrings } from "./context.ts";
import type { Lab } from "./use-lab.ts";

export function textSource(name: string, text: string): Source {
  return { reading: { name, types: [] }, bytes: new TextEncoder().encode(text) };
}

function FromFile({ lab }: { lab: Lab }): JSX.Element {
  const t = useStrings();
  function choose(input: HTMLInputElement): void {
    if (input.files?.[0]) void lab.openFile(input.files[0]);
    input.value = "";
  }
  return (
    <label class="field drop">
      {t("chooseData")}
      <input
        type="file"
        accept=".csv,.tsv,.txt,.xlsx,.linlab"
        onChange={(event) => choose(event.currentTarget)}
      />
    </label>
  );
}

function FromClipboard({ lab }: { lab: Lab }): JSX.Element {
  const t = useStrings();
  const [text, setText] = useState("");
  return (
    <>
      <label class="field">
        {t("pasteData")}
        <textarea rows={6} onInput={(event) => setText(event.currentTarget.value)} />
      </label>
      <Action
        label={t("useData")}
        disabled={!text}
        onPress={() => lab.open(textSource("pasted.tsv", text))}
        primary
      />
    </>
  );
}

const BRUSHES = ["A", "B", "C", "y"];

function FromPainting({ lab }: { lab: Lab }): JSX.Element {
  const t = useStrings();
  const [brush, setBrush] = useState("A");
  const [dots, setDots] = useState<{ x: number; y: number; brush: string }[]>([]);
  const isCurve = brush === "y";
  const shown = dots.filter((dot) => (dot.brush === "y") === isCurve);
  const lines = isCurve
    ? ["x,y", ...shown.map(({ x, y }) => `${x},${y}`)]
    : ["x1,x2,class", ...shown.map((dot) => Object.values(dot).join())];
  const use = (): Promise<void> =>
    lab.open(textSource("painted.csv", lines.join("\n")), (overview) =>
      firstPlan(overview, isCurve ? "y" : "class"),
    );
  return (
    <>
      <Chart
        title={t("paintData")}
        x={[-5, 5]}
        y={[-3, 3]}
        height={300}
        equal
        onPress={([x, y]) => setDots([...dots, { x, y, brush }])}
      >
        <Points
          points={shown.map(({ x, y }) => [x, y])}
          labels={isCurve ? undefined : shown.map((dot) => BRUSHES.indexOf(dot.brush))}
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
        <Action
          label={t("undo")}
          disabled={shown.length === 0}
          onPress={() => setDots(dots.filter((dot) => dot !== shown.at(-1)))}
        />
        <Action label={t("useData")} disabled={shown.length === 0} onPress={use} primary />
      </div>
    </>
  );
}

function sampleName(file: string): string {
  return `vega-datasets/${file.replace(".json", ".csv")}`;
}

export function isSample({ reading }: Source): boolean {
  return Object.values(SAMPLES).some(({ file }) => sampleName(file) === reading.name);
}

export async function openSample(lab: Lab, id: keyof typeof SAMPLES): Promise<void> {
  const { file, target, features } = SAMPLES[id];
  await lab.busy(async () => {
    await loadAsset("samples.js");
    const text = (assets().modules.samples as Record<string, string>)[file];
    await lab.open(textSource(sampleName(file), text), (overview) =>
      firstPlan(overview, target, features),
    );
  });
}

function FromSamples({ lab }: { lab: Lab }): JSX.Element {
  const t = useStrings();
  return (
    <div class="samples">
      {(Object.keys(SAMPLES) as (keyof typeof SAMPLES)[]).map((id) => (
        <button key={id} type="button" onClick={() => openSample(lab, id)}>
          <b>{t(`sample.${id}`)}</b> <small>{t(`credit.${id}`)}</small>
        </button>
      ))}
    </div>
  );
}

const WAYS = { file: FromFile, paste: FromClipboard, paint: FromPainting, sample: FromSamples };

/** All four stay mounted, so that a painting outlasts a look at the others. */
export function DataSource({ lab }: { lab: Lab }): JSX.Element {
  const t = useStrings();
  const [way, setWay] = useState("file");
  return (
    <>
      <div class="tabs">
        {Object.keys(WAYS).map((name) => (
          <Action
            key={name}
            label={t(`way.${name}`)}
            pressed={way === name}
            onPress={() => setWay(name)}
          />
        ))}
      </div>
      {Object.entries(WAYS).map(([name, Way]) => (
        <div key={name} hidden={name !== way}>
          <Way lab={lab} />
        </div>
      ))}
    </>
  );
}
