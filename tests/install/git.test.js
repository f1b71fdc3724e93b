import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { assertInstalls, scratchFolder } from "../site/installed.js";

test("the last commit installs from a git URL", (context) =>
  assertInstalls(["--allow-git=all", `git+${pathToFileURL(".")}`], scratchFolder(context)));
