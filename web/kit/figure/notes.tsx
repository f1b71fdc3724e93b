import type { JSX } from "preact";
import type { NoteCode, Report } from "../../api/index.ts";
import { useExperiment } from "../context.ts";

interface Props {
  of: Pick<Report, "status" | "notes">[];
  /** What the figure already shows, or does not rely on. */
  except?: (NoteCode | "diverged")[];
}

/** The engine's diagnosis of these fits or runs, in words. */
export function Notes({ of, except = [] }: Props): JSX.Element {
  const { t } = useExperiment();
  const codes = of.flatMap(({ status, notes }) => [
    ...(status === "diverged" ? [status] : []),
    ...notes.map(({ code }) => code),
  ]);
  // Lessons draw no error bars, so a lack of degrees of freedom is no news.
  const hidden = [...except, "no-residual-freedom"];
  const shown = [...new Set(codes)].filter((code) => !hidden.includes(code));
  return (
    <p class="notice" role="status">
      {shown.map((code) => t(`note.${code}`)).join(" ")}
    </p>
  );
}
