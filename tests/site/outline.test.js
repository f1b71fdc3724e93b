import assert from "node:assert/strict";
import { test } from "node:test";
import { withPages } from "../../web/lessons/outline.ts";
import { prerequisitesOf } from "../../web/lessons/prerequisites.ts";

test("a chapter or a course without pages is left out", () => {
  const [empty, full] = [[], ["first"]].map((slugs) => ({ id: "chapter", slugs }));
  const courses = [
    { id: "a", chapters: [empty, full] },
    { id: "b", chapters: [empty] },
  ];
  assert.deepEqual(withPages(courses), [{ id: "a", chapters: [full] }]);
});

test("a page builds only on pages that exist and come before it", () => {
  const order = ["first", "second", "third"];
  const ofSecond = (second) =>
    prerequisitesOf("second", { first: [], planned: [], second, third: [] }, order);
  assert.deepEqual(ofSecond(["first", "planned"]), ["first"]);
  assert.throws(() => ofSecond(["frist"]), /frist, which is no page/);
  assert.throws(() => ofSecond(["third"]), /does not come after third/);
  assert.throws(() => ofSecond(["second"]), /does not come after second/);
  assert.throws(() => prerequisitesOf("first", {}, order), /does not say what it builds on/);
});
