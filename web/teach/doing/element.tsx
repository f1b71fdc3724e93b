// player.js: what <linlab-activity> shows.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { ActivityContent } from "../../embed/mount.tsx";
import { assets, useAwaited, useToolStrings } from "../../kit/host.ts";
import { decode } from "../activity/code.ts";
import { findPlatform } from "../scorm/platform.ts";
import { ReportedSitting } from "../scorm/reported-sitting.tsx";
import { Sitting } from "./sitting.tsx";

const EmbeddedActivity: ActivityContent = ({ code, isScorm, language }): JSX.Element => {
  const t = useToolStrings("player", language);
  const activity = useAwaited(() => decode(code), code).value;
  const platform = useMemo(() => (isScorm ? findPlatform(window) : undefined), [isScorm]);
  if (!t) return <p class="placeholder" />;
  if (activity === undefined) return <p class="placeholder">{t("loading")}</p>;
  if (activity === null) return <p class="notice">{t("damagedActivity")}</p>;
  if (platform) return <ReportedSitting {...{ platform, activity, language, t }} />;
  return (
    <>
      {isScorm && <p class="notice">{t("noPlatform")}</p>}
      <Sitting key={code} {...{ activity, language, t }} />
    </>
  );
};

assets().modules.activity = EmbeddedActivity;
