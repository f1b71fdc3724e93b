import { strToU8, zipSync } from "fflate";
import type { Activity } from "../activity/format.ts";

function escaped(text: string): string {
  return text.replace(/[\p{Cc}\p{Cs}]/gu, " ").replace(/[&<>]/g, (c) => `&#${c.charCodeAt(0)};`);
}

export function manifestOf({ id, title }: Activity): string {
  // The schema allows a title of 200 characters.
  const name = escaped([...(title.trim() || "linlab")].slice(0, 200).join(""));
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="linlab-${id.replaceAll(":", "-")}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${name}</title>
      <item identifier="activity" identifierref="page">
        <title>${name}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/>
    </resource>
  </resources>
</manifest>
`;
}

/** A SCORM 1.2 package of one page. */
export function scormPackage(activity: Activity, page: string): Uint8Array<ArrayBuffer> {
  const files = { "imsmanifest.xml": strToU8(manifestOf(activity)), "index.html": strToU8(page) };
  return zipSync(files) as Uint8Array<ArrayBuffer>;
}
