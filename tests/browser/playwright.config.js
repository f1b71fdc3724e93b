import { defineConfig } from "@playwright/test";
import { chromiumPath } from "../../tools/chromium.ts";

export default defineConfig({
  outputDir: "../../test-results",
  fullyParallel: true,
  forbidOnly: true,
  workers: "100%",
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    viewport: { width: 1200, height: 900 },
    launchOptions: { executablePath: chromiumPath() },
  },
  // Each project is a layer of tests/run.sh.
  projects: [
    { name: "browser", testMatch: "*.spec.js", testIgnore: "slow/*" },
    ...["accessibility", "rough", "scale"].map((name) => ({
      name,
      testMatch: `slow/${name}.spec.js`,
      timeout: 600_000,
    })),
  ],
});
