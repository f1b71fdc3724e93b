/** A state that has no figure. Its code, like a LinlabError's, names a string `error.<code>`. */
export class Refusal extends Error {
  readonly code: string;

  constructor(code: string) {
    super(code);
    this.code = code;
  }
}

/** The engine comes from a script of its own, so its errors are known by name. */
export function refusalCode(error: unknown): string {
  const isExpected = error instanceof Refusal || (error as Error)?.name === "LinlabError";
  if (!isExpected) throw error;
  return (error as Refusal).code;
}
