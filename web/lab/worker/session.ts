import { strToU8, zipSync } from "fflate";
import type { Columns, Engine, Label } from "../../api/index.ts";
import { readTable, type Table } from "../../api/tables/read-table.ts";
import { designOf } from "../scripts/design.ts";
import { pythonScript } from "../scripts/python.ts";
import { rScript } from "../scripts/r.ts";
import {
  type Candidate,
  type Plan,
  type Problem,
  problemOf,
  type Source,
  usedColumns,
} from "../work.ts";
import { type Analysis, analyse } from "./analysis.ts";
import { packLabFile, unpackLabFile } from "./lab-file.ts";
import { type Overview, overviewOf } from "./overview.ts";
import { csvOf, predictionSheet, rowsOf } from "./predictions.ts";
import { completeRows, pick } from "./rows.ts";
import type { AnyFit } from "./training.ts";

export type Outcome = { analysis: Analysis } | { problem: Problem };

export interface Predictions {
  head: string[];
  first: (Label | null)[][];
  csv: Blob;
  impossible?: number;
}

/** Reports that another fit is about to start, and gives a Cancel its chance. */
export type Pause = () => Promise<void>;

function read({ reading, bytes }: Source): Promise<Table> {
  return readTable(bytes, { ...reading, types: Object.fromEntries(reading.types) });
}

/** The lab's heavy work. It holds the table, so that only summaries reach the page. */
export class Session {
  private readonly engine: Engine;
  private readonly pause: Pause;
  private columns: Columns = {};
  private source?: Source;
  private done = new Map<string, { fit: AnyFit; analysis: Analysis }>();

  constructor(engine: Engine, pause: Pause) {
    this.engine = engine;
    this.pause = pause;
  }

  /** If it fails, the earlier table stays. */
  async open(source: Source): Promise<Overview> {
    const table = await read(source);
    this.columns = table.columns;
    this.source = source;
    this.done.clear();
    return overviewOf(table);
  }

  async compare(plan: Plan): Promise<Outcome[]> {
    const outcomes: Outcome[] = [];
    for (const candidate of plan.candidates) {
      const found = await this.fitted(plan, candidate).then(
        ({ analysis }) => ({ analysis }),
        (error) => ({ problem: problemOf(error) }),
      );
      outcomes.push(found);
    }
    const wanted = plan.candidates.map((candidate) => keyOf(plan, candidate));
    this.done = new Map([...this.done].filter(([key]) => wanted.includes(key)));
    return outcomes;
  }

  /** For the rows of `fresh`, or of the table itself. */
  async predict(plan: Plan, candidate: Candidate, fresh?: Source): Promise<Predictions> {
    const { fit } = await this.fitted(plan, candidate);
    const types = (fit.encoding ?? []).map(({ feature }): [string, "text"] => [feature, "text"]);
    const given = fresh
      ? (await read({ ...fresh, reading: { ...fresh.reading, types } })).columns
      : this.columns;
    const sheet = predictionSheet(this.engine, fit, given);
    return {
      head: sheet.head,
      first: rowsOf(sheet, 0, 20),
      csv: csvOf(sheet),
      impossible: sheet.impossible,
    };
  }

  /** Two scripts, and a zip of them with the numbers that they read. */
  async scripts(
    plan: Plan,
    candidate: Candidate,
  ): Promise<{ python: string; r: string; zip: Blob }> {
    const { fit } = await this.fitted(plan, candidate);
    const names = usedColumns(plan.target, candidate);
    const used = pick(this.columns, names, completeRows(this.columns, names));
    const design = designOf(used, plan.target, candidate, fit);
    const [python, r] = [pythonScript(design), rScript(design)];
    const data = new Uint8Array(await csvOf(design.sheet).arrayBuffer());
    const files = { "fit.py": strToU8(python), "fit.R": strToU8(r), "data.csv": data };
    return { python, r, zip: new Blob([zipSync(files, { level: 1 }) as BlobPart]) };
  }

  async pack(plan: Plan): Promise<Blob> {
    return new Blob([packLabFile(this.source as Source, plan) as BlobPart]);
  }

  async unpack(file: Uint8Array): Promise<{ source: Source; plan: Plan }> {
    return unpackLabFile(file);
  }

  private async fitted(
    plan: Plan,
    candidate: Candidate,
  ): Promise<{ fit: AnyFit; analysis: Analysis }> {
    const known = this.done.get(keyOf(plan, candidate));
    if (known) return known;
    const work = analyse(this.engine, this.columns, plan, candidate);
    let step = work.next();
    for (; !step.done; step = work.next()) await this.pause();
    this.done.set(keyOf(plan, candidate), step.value);
    return step.value;
  }
}

function keyOf({ target, validation }: Plan, candidate: Candidate): string {
  return JSON.stringify([target, validation, candidate]);
}
