import "./tsx-hook.ts";

const { generateSite } = await import("../web/site/generate.tsx");
await generateSite("dist/site");
