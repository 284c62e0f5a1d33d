// What every template of `gridrules init` provides, and the parts that they share.
import type { Assignment } from '../../grader/types.js';

/** A ready-made assignment. */
export interface Template {
  /** What students write, in a few words, for the command's help. */
  readonly summary: string;
  readonly assignment: Assignment;
  /** The handout, the starter files and any glue, by their paths in the template's folder. */
  readonly files: Readonly<Record<string, string>>;
  /** The starter file, or the folder of a project's starter files, to try the grader on. */
  readonly starter: string;
}

/** The keys that open every assignment file. */
export const FORMAT = { format: 'gridrules/assignment', version: 1 } as const;

/** The stored rules of a game of k in a row. */
export function inARowGame(rows: number, cols: number, k: number) {
  return { rows, cols, win: { type: 'inARow', k } };
}

/** The stored rules of connect four. */
export const CONNECT_FOUR = { ...inARowGame(6, 7, 4), gravity: true };

/** The last part of a handout. `work` is what the student passes to the command. */
export function gradeYourself(work: string): string {
  return `With \`assignment.json\` and Node 20 or later, you can grade yourself:

\`\`\`sh
npx gridrules grade assignment.json ${work}
\`\`\``;
}
