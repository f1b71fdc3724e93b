import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import * as v from "valibot";
import { AS_TEXT, asJson, SavedWork } from "../../web/kit/saving/saved-work.ts";

let stored;
let room;
beforeEach(() => {
  stored = new Map();
  room = Number.POSITIVE_INFINITY;
  const storage = {
    getItem: (key) => stored.get(key) ?? null,
    removeItem: (key) => stored.delete(key),
    setItem(key, value) {
      if (value.length > room) throw new DOMException("full", "QuotaExceededError");
      stored.set(key, value);
    },
  };
  Object.defineProperty(globalThis, "localStorage", { value: storage, configurable: true });
});

const openText = (more) => new SavedWork({ key: "k", initial: "", spelling: AS_TEXT, ...more });
const openAnswers = () =>
  new SavedWork({ key: "k", initial: {}, spelling: asJson(v.record(v.string(), v.number())) });

test("work comes back in a new page, and untouched work stores nothing", () => {
  const work = openText();
  assert.equal(stored.size, 0);
  work.set("a");
  assert.equal(openText().value, "a");
  work.set("");
  assert.equal(stored.size, 0);
});

test("a gesture is one step of undo, and a new change ends redo", () => {
  const work = openText();
  work.set("a", "typing");
  work.set("ab", "typing");
  work.set("x");
  work.undo();
  assert.equal(openText().value, "ab");
  work.undo();
  assert.equal(work.value, "");
  work.redo();
  assert.equal(work.value, "ab");
  work.set("y");
  assert.equal(work.history.canRedo, false);
});

test("two tabs keep each other's edits", () => {
  const [one, two] = [openAnswers(), openAnswers()];
  one.update((answers) => ({ ...answers, first: 1 }));
  two.update((answers) => ({ ...answers, second: 2 }));
  assert.deepEqual(openAnswers().value, { first: 1, second: 2 });
});

test("what one tab writes over another's can be undone", () => {
  const [one, two] = [openText(), openText()];
  one.set("mine");
  two.set("yours");
  two.undo();
  assert.equal(openText().value, "mine");
});

test("tabs that keep their own value do not follow, and the older value is one undo away", () => {
  const [one, two] = [openText({ perTab: true }), openText({ perTab: true })];
  one.set("mine");
  two.update((text) => `${text}yours`);
  const later = openText();
  assert.equal(later.value, "yours");
  later.undo();
  assert.equal(later.value, "mine");
});

test("a replacement can be undone after a reload, unless the work was forgotten", () => {
  const work = openText();
  work.set("long labour");
  work.replace("");
  const reloaded = openText();
  reloaded.undo();
  assert.equal(reloaded.value, "long labour");
  reloaded.forget();
  assert.equal(stored.size, 0);
});

test("after several undos and a reload, the newest version is one undo away", () => {
  const work = openText();
  for (const text of ["a", "ab", "abc"]) work.set(text);
  work.undoAndSetAside();
  work.undoAndSetAside();
  const reloaded = openText();
  assert.equal(reloaded.value, "a");
  reloaded.undoAndSetAside();
  assert.equal(reloaded.value, "abc");
});

test("full storage is reported, keeps the work in the page, and recovers", () => {
  room = 3;
  const work = openText();
  work.set("abc");
  work.set("abcd");
  assert.deepEqual([work.isSaving, work.value], [false, "abcd"]);
  room = 10;
  work.update((text) => `${text}e`);
  assert.deepEqual([work.isSaving, openText().value], [true, "abcde"]);
});

test("a replacement can be undone after a reload when storage has room for only one copy", () => {
  const { setItem } = localStorage;
  localStorage.setItem = (key, value) => {
    room = 15 - [...stored.values()].join("").length;
    setItem(key, value);
  };
  const work = openText();
  work.set("long labour");
  work.replace("");
  const reloaded = openText();
  reloaded.undo();
  assert.equal(reloaded.value, "long labour");
});

test("blocked storage is known before any work is done", () => {
  room = -1;
  assert.equal(openText().isSaving, false);
});

test("stored text of another shape is left alone by merely opening the page", () => {
  stored.set("linlab:k", '["no", "answers"]x');
  assert.deepEqual(openAnswers().value, {});
  assert.equal(stored.get("linlab:k"), '["no", "answers"]x');
});
