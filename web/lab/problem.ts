/** A LinlabError as plain data, which can leave a worker. */
export interface Problem {
  code: string;
  message: string;
  column?: string;
  row?: number;
  option?: string;
  /** In a formula. */
  position?: number;
  /** Whether `row` counts the rows under the header, and not the lines of a file. */
  isOfTable?: boolean;
}

export const CANCELLED: Problem = { code: "cancelled", message: "" };

export function problemOf(error: unknown): Problem {
  const { code, message, column, row, option, position, isOfTable } = error as Problem;
  const known = typeof code === "string" ? code : "unexpected";
  return { code: known, message, column, row, option, position, isOfTable };
}

/** What `work` returns, or why it failed. */
export function attempt<T>(work: () => T): { value?: T; problem?: Problem } {
  try {
    return { value: work() };
  } catch (error) {
    return { problem: problemOf(error) };
  }
}
