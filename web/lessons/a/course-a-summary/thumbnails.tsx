import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useT } from "../../../kit/index.ts";
import { Chart, Panels } from "../../../marks/index.ts";
import { IDEAS, type Idea, type IdeaName } from "./ideas.tsx";

const CARD = { width: "100%", padding: "4px 6px 6px", textAlign: "start" };

interface ThumbnailProps {
  name: IdeaName;
  draw: (name: IdeaName) => Idea;
  /** The thumbnail is redrawn only when this changes, and so never during a drag. */
  version: string;
}

function Thumbnail({ name, draw, version }: ThumbnailProps): JSX.Element {
  const t = useT();
  return useMemo(() => {
    const { axes, sketch } = draw(name);
    return (
      <Chart title={t(`idea.${name}`)} x={axes.x} y={axes.y} logY={axes.logY} height={48} bare>
        {sketch}
      </Chart>
    );
  }, [version]);
}

interface Props extends Omit<ThumbnailProps, "name"> {
  chosen: IdeaName;
  onChoose: (name: IdeaName) => void;
}

/** The five ideas as buttons, each with a small copy of its chart. */
export function Thumbnails({ chosen, onChoose, draw, version }: Props): JSX.Element {
  const t = useT();
  return (
    <Panels least={92}>
      {IDEAS.map((name) => (
        <button
          key={name}
          type="button"
          style={CARD}
          aria-label={t(`idea.${name}`)}
          aria-pressed={name === chosen}
          onClick={() => onChoose(name)}
        >
          <Thumbnail name={name} draw={draw} version={version} />
        </button>
      ))}
    </Panels>
  );
}
