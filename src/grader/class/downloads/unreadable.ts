/** An archive or a notebook cannot be opened. The message is a clause, such as "it needs a password". */
export class UnreadableError extends Error {}

/** `what` names the things that were counted. */
export function checkSize(amount: number, limit: number, what: string): void {
  if (amount <= limit) return;
  throw new UnreadableError(`it is too large, with ${amount} ${what} where the limit is ${limit}`);
}
