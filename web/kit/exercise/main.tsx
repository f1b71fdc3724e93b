// A script of its own, loaded as the reader nears an exercise. It takes the kit from kit.js, which
// is why this folder imports the kit's indexes by their full names.
import { hydrate } from "preact";
import { assets, type Experiment, ExperimentContext, toolStrings } from "../../kit/host.ts";
import type { Exercise } from "./exercise.ts";
import { ExerciseForm } from "./form.tsx";
import type { Catalogue } from "./library.ts";

/** Brings the form that the page's HTML holds to life. */
export function mount(
  place: HTMLElement,
  id: string,
  experiment: Experiment,
  isSubmitted: boolean,
) {
  const { modules } = assets();
  const code = (place.querySelector("textarea") as HTMLTextAreaElement).value;
  hydrate(
    <ExperimentContext.Provider value={experiment}>
      <ExerciseForm
        id={id}
        exercise={modules[`exercise/${id}`] as Exercise}
        catalogue={modules.catalogue as Catalogue}
        t={toolStrings("exercises", experiment.text.language)}
        early={{ code, isSubmitted }}
      />
    </ExperimentContext.Provider>,
    place,
  );
}

assets().modules.exercises = { mount };
