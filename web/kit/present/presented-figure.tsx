import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { useExperiment, useLiveExperiment } from "../context.ts";
import { Figure } from "../figure/figure.tsx";
import { Action } from "../figure/parts.tsx";
import { OwnPoints } from "../own-points/own-points.tsx";
import { allScenes, stateOfScene } from "../scenes.ts";
import { Projector } from "./projector.tsx";
import { Share } from "./share.tsx";

/** A lesson may take the reader's points in only some of its states. */
function OwnPointsButton(props: { pressed: boolean; onPress: () => void }): JSX.Element | null {
  const { lesson, result, t } = useLiveExperiment();
  return lesson.points?.(result) ? <Action label={t("ownPoints")} {...props} /> : null;
}

/** A figure that can be shared and projected. `children` go beside those two buttons. */
export function PresentedFigure({ children }: { children?: ComponentChildren }): JSX.Element {
  const experiment = useExperiment();
  const { lesson, engine, t } = experiment;
  const [isSharing, setSharing] = useState(false);
  const [isPasting, setPasting] = useState(false);
  const holder = useRef<HTMLDivElement>(null);
  const scene = useRef(0);

  // A clicker steps an iterative method; elsewhere it walks through the page's scenes.
  function advance(direction: number, stage: HTMLElement): void {
    const scrubber = stage.querySelector<HTMLInputElement>(".transport input:enabled");
    if (scrubber) {
      const positions = Number(scrubber.max) + 1;
      scrubber.valueAsNumber = (scrubber.valueAsNumber + direction + positions) % positions;
      scrubber.dispatchEvent(new Event("input"));
      return;
    }
    const states = [experiment.home, ...allScenes(lesson)].map((one) =>
      stateOfScene(lesson, one, engine),
    );
    const distinct = [...new Map(states.map((state) => [JSON.stringify(state), state])).values()];
    scene.current = (scene.current + direction + distinct.length) % distinct.length;
    experiment.show(distinct[scene.current]);
  }

  return (
    <div ref={holder}>
      <Projector onAdvance={advance}>
        {(isOn, toggle) => (
          <Figure>
            {!isOn && lesson.points && (
              <OwnPointsButton pressed={isPasting} onPress={() => setPasting(!isPasting)} />
            )}
            {!isOn && (
              <Action
                label={t("share")}
                pressed={isSharing}
                onPress={() => setSharing(!isSharing)}
              />
            )}
            <Action label={t(isOn ? "leaveProjector" : "projector")} onPress={toggle} />
            {!isOn && children}
          </Figure>
        )}
      </Projector>
      {isPasting && <OwnPoints />}
      {isSharing && <Share figure={() => holder.current as HTMLElement} />}
    </div>
  );
}
