import type { JSX } from "preact";
import { Ledger, useT, Yours } from "../../../kit/index.ts";
import { format, Label } from "../../../marks/index.ts";
import { ClassBars, ClassChart } from "../../shared/logit-bars.tsx";
import type { Route } from "./routes.ts";

interface Props {
  name: "naive" | "safe";
  route: Route;
  names: string[];
}

/** The probabilities that one route gives, above its working. */
export function RoutePanel({ name, route, names }: Props): JSX.Element {
  const t = useT();
  const { exponents, powers, total, probabilities } = route;
  const texts = probabilities.map((p) => (Number.isNaN(p) ? "“NaN”" : format(p)));
  const heights = probabilities.map((p) => p || 0);
  const isRuined = total === 0 || total === Infinity;
  return (
    <>
      <ClassChart
        title={t(name)}
        names={names}
        y={[0, 1.15]}
        yLabel={t("probability")}
        height={150}
      >
        <ClassBars values={heights} texts={texts} />
        {name === "safe" && <Yours of="softmax" />}
        {isRuined && (
          <Label
            at={[1, 0.6]}
            text={`${format(Math.max(...powers), 2)} / ${format(total)}`}
            color="loss"
            size={26}
            side="centre"
          />
        )}
      </ClassChart>
      <Ledger
        head={["", t(`${name}.exponent`), "exp", "exp / Σ"]}
        rows={names.map((className, k) => [
          className,
          format(exponents[k], 5),
          powers[k],
          texts[k],
        ])}
        foot={["Σ", "", total, ""]}
      />
    </>
  );
}
