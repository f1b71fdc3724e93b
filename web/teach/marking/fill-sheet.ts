import type { Translate } from "../../kit/index.ts";
import { type Activity, rounded, totalPoints } from "../activity/format.ts";
import { plainId, plainName } from "../activity/student.ts";
import { grouped, type Result } from "./marks.ts";
import type { GradeColumn, Person, Sheet } from "./sheet.ts";

/** Whom the filled file leaves out or only probably matches, for the instructor to look over. */
export interface Remark {
  code: "byAccount" | "byName" | "noRow" | "unfinished" | "excused" | "noHandIn";
  who: string;
}

export interface Filled {
  text: string;
  count: number;
  remarks: Remark[];
}

type Way = "byId" | "byAccount" | "byName";

const withoutZeros = (id: string): string => id.replace(/^0+(?=\d+$)/, "");

function idsOf({ ids }: Person): string[] {
  const spellings = ids.flatMap((id = "") => [id, id.split("@")[0]]);
  return spellings.map(plainId).filter(Boolean);
}

/** An account vouches for an id only if no other account used it, or the instructor chose it. */
function accountOf({ handIn, flags, isChosen }: Result): string[] {
  const isShared = flags.includes("sharedId") || flags.includes("contested");
  return handIn.account && (isChosen || !isShared) ? [handIn.account] : [];
}

/** From the surest to the least sure: what each side is known by. */
const WAYS: [Way, (person: Person) => string[], (result: Result) => string[]][] = [
  ["byId", idsOf, ({ id }) => [id]],
  ["byId", (person) => idsOf(person).map(withoutZeros), ({ id }) => [withoutZeros(id)]],
  ["byAccount", ({ account }) => [account], accountOf],
  ["byName", ({ name }) => [plainName(name)], ({ name }) => [plainName(name)].filter(Boolean)],
];

/** Pairs a row with a result only where each is the other's one candidate. */
function matches(people: Person[], results: Result[]): Map<Person, [Result, Way]> {
  const found = new Map<Person, [Result, Way]>();
  const placed = new Set<Result>();
  // A mistyped id may be a classmate's, so what one row's account uploaded goes to no other row.
  const accounts = new Set(people.map(({ account }) => account));
  const isAnothers = (person: Person, result: Result): boolean =>
    accountOf(result).some((account) => account !== person.account && accounts.has(account));
  for (const [way, ofPerson, ofResult] of WAYS) {
    const waiting = results.filter((result) => !placed.has(result) && ofResult(result).length > 0);
    const byName = grouped(waiting, (result) => ofResult(result)[0]);
    // Rows that are taken still count as candidates: a namesake's work must not move to another.
    const pairs = people.flatMap((person) => {
      const candidates = new Set(ofPerson(person).flatMap((name) => byName.get(name) ?? []));
      return [...candidates]
        .filter((result) => !isAnothers(person, result))
        .map((result) => ({ person, result }));
    });
    for (const { person, result } of pairs) {
      const rivals = pairs.filter((pair) => pair.person === person || pair.result === result);
      if (rivals.length > 1 || found.has(person)) continue;
      found.set(person, [result, way]);
      placed.add(result);
    }
  }
  return found;
}

/** Moodle has one column for grades. In Canvas it is the one with the assignment's title, if any. */
export function likelyColumn({ platform, columns }: Sheet, title: string): GradeColumn | undefined {
  if (platform === "moodle") return columns[0];
  const named = columns.filter((column) => plainId(column.title) === plainId(title));
  return named.length === 1 ? named[0] : undefined;
}

/** Canvas offers to make an assignment of a column that it does not know. */
function addColumn({ pointsRow }: Sheet, rows: string[][], assignment: Activity): GradeColumn {
  const index = rows[0].length;
  const title = assignment.title.replace(/^[\s=+@-]+/, "") || "linlab";
  const most = totalPoints(assignment.steps);
  for (const [i, cells] of rows.entries()) {
    cells[index] = i === 0 ? title : i === pointsRow ? String(most) : "";
  }
  return { index, title, most };
}

/** Writes each finished total, scaled to the column's maximum. No other cell changes. */
export function fillSheet(
  sheet: Sheet,
  chosen: GradeColumn | undefined,
  assignment: Activity,
  results: Result[],
): Filled {
  const rows = sheet.rows.map((cells) => [...cells]);
  const { index, most } = chosen ?? addColumn(sheet, rows, assignment);
  const possible = totalPoints(assignment.steps);
  const scale = most && possible > 0 ? most / possible : 1;
  const found = matches(sheet.people, results);
  const remarks: Remark[] = [];
  let count = 0;
  for (const person of sheet.people) {
    const [result, way] = found.get(person) ?? [];
    const who = person.name;
    if (!result) remarks.push({ code: "noHandIn", who });
    else if (result.total === null || result.waiting > 0) remarks.push({ code: "unfinished", who });
    else if (/^EX$/i.test(rows[person.row][index])) remarks.push({ code: "excused", who });
    else {
      const grade = String(rounded(result.total * scale));
      rows[person.row][index] = sheet.hasDecimalComma ? grade.replace(".", ",") : grade;
      count += 1;
      if (way && way !== "byId") remarks.push({ code: way, who: `${who} (${result.id})` });
    }
  }
  const placed = new Set([...found.values()].map(([result]) => result));
  for (const { id, name } of results.filter((result) => !placed.has(result))) {
    remarks.push({ code: "noRow", who: `${name} (${id})` });
  }
  return { text: sheet.print(rows), count, remarks };
}

/** A sentence for each kind of remark, with whom it concerns. */
export function remarksInWords(remarks: Remark[], t: Translate): string[] {
  return [...grouped(remarks, ({ code }) => code)].map(([code, alike]) =>
    t(`remark.${code}`, { who: alike.map(({ who }) => who).join("; ") }),
  );
}
