/** The command was used wrongly. It exits with 2. */
export class UsageError extends Error {}

/** The grader cannot tell whether a submission is right, because it cannot call the code. */
export class UnrunnableError extends Error {}

/** A submission is not a valid program in its language. */
export class CompileError extends UnrunnableError {}

/** The error for each word with which an adapter or a launcher says why it cannot go on. */
export const ERROR_CLASSES = {
  invalid: CompileError,
  unrunnable: UnrunnableError,
  fault: Error,
};

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

const FILE_ERRORS: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file.',
  EISDIR: 'it is a folder, and not a file.',
  ENOTDIR: 'a part of its path is a file, and not a folder.',
  ENOSPC: 'the disk is full.',
  EEXIST: 'a part of its path is a file, and not a folder.',
};

/** Why a file could not be read or written, in plain words for the usual slips. */
export function describeFileError(error: unknown): string {
  const { code = '' } = error as NodeJS.ErrnoException;
  return FILE_ERRORS[code] ?? messageOf(error);
}

/** An archive or a notebook cannot be opened. The message is a clause, such as "it needs a password". */
export class UnreadableError extends Error {}

/** `what` names the things that were counted. */
export function checkSize(amount: number, limit: number, what: string): void {
  if (amount <= limit) return;
  throw new UnreadableError(`it is too large, with ${amount} ${what} where the limit is ${limit}`);
}
