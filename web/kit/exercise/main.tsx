// A script of its own, loaded as the reader nears an exercise. It takes the kit from kit.js, which
// is why this folder imports the kit's indexes by their full names.
import { hydrate } from "preact";
import { assets, ExperimentContext, toolStrings } from "../../kit/host.ts";
import type { Exercise } from "./exercise.ts";
import { ExerciseForm } from "./form.tsx";
import type { Catalogue } from "./library.ts";
import type { Mount } from "./wake.ts";

const mount: Mount = (place, id, experiment, isSubmitted) => {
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
};

assets().modules.mountExercise = mount;
