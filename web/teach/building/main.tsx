// teach.html: the activity builder. Its address names a draft and never holds a key.
import { decode } from "../activity/code.ts";
import { hasKey, newId } from "../activity/format.ts";
import { Builder } from "./builder.tsx";
import { asDraft } from "./drafts.ts";
import { inAddress, runTool } from "./tool-page.ts";
import { draftOf } from "./use-draft.ts";

async function firstDraft(): Promise<{ id: string; problem?: string }> {
  const [id, code] = [inAddress("draft"), inAddress("activity")];
  if (id) {
    const { value, hasReplaced } = draftOf(id);
    return value || hasReplaced ? { id } : { id: newId(), problem: "noSuchDraft" };
  }
  if (code === null) return { id: newId() };
  const activity = await decode(code);
  if (!activity) return { id: newId(), problem: "damagedActivity" };
  // Under its own id, a draft of the students' copy would preview each student's right answers.
  const own = hasKey(activity) ? activity : { ...activity, id: newId() };
  // A bookmark that holds an activity leads on to whatever has been made of it since.
  const draft = draftOf(own.id);
  if (!draft.value) draft.set(asDraft(own));
  return { id: own.id };
}

runTool("teach", async (language, t) => (
  <Builder first={await firstDraft()} {...{ language, t }} />
));
