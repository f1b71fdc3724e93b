import type { Translate } from "../../../kit/index.ts";
import type { Arrange } from "../../activity/arrangement.ts";
import type { Activity } from "../../activity/format.ts";
import type { Result } from "../marks.ts";

/** What each part of the marking page is given. */
export interface Context {
  assignment: Activity;
  arrange: Arrange;
  results: Result[];
  language: string;
  t: Translate;
}
