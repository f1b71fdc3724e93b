import type { JSX } from "preact";
import { useStrings } from "./context.ts";

export function LessonLink({ to }: { to: string }): JSX.Element {
  const t = useStrings();
  return (
    <a href={`${to}.html`} target="_blank" rel="noopener">
      {t("lesson", { title: t(`title.${to}`) })}
    </a>
  );
}
