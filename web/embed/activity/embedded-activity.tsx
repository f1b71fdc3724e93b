import type { JSX } from "preact";
import { useAwaited } from "../../kit/host.ts";
import type { Translate } from "../../kit/index.ts";
import { decode } from "./format.ts";
import { Player } from "./player.tsx";

interface Props {
  code: string;
  language: string;
  t: Translate;
}

export function EmbeddedActivity({ code, language, t }: Props): JSX.Element {
  const activity = useAwaited(() => decode(code), code).value;
  if (activity === undefined) return <p class="placeholder">{t("loading")}</p>;
  if (activity === null) return <p class="notice">{t("damagedActivity")}</p>;
  return <Player key={code} {...{ activity, language, t }} storageKey={code} />;
}
