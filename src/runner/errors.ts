/** The command was used wrongly. It exits with 2. */
export class UsageError extends Error {}

/** A submission cannot be run, through a fault of its own, such as a syntax error. */
export class UnfitError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The grader cannot tell whether a submission is right, because it cannot call the code. */
export class UnrunnableError extends Error {}

/** A submission is not a valid program in its language. */
export class CompileError extends UnrunnableError {}
