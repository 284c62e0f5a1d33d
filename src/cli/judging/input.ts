// What `judge` was given: a printed board, or a file of game records.
import { createReadStream } from 'node:fs';
import { checkLimit, MAX_BOARD_TEXT, MAX_RECORD_TEXT } from '../../internal/limits.js';
import { PSQ_START } from '../../match/records/psq.js';
import { SGF_START } from '../../match/records/sgf-syntax.js';
import { messageOf, UsageError } from '../../runner/errors.js';

const MAX_BYTES = Math.max(MAX_BOARD_TEXT, MAX_RECORD_TEXT);

/** Reads a file, or `-` for standard input, as bytes, since a record may be in any encoding. */
export async function readInput(path: string): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let total = 0;
  try {
    const stream: AsyncIterable<Buffer> = path === '-' ? process.stdin : createReadStream(path);
    for await (const chunk of stream) {
      chunks.push(chunk);
      total += chunk.length;
      if (total > MAX_BYTES) break; // A pipe may never end.
    }
  } catch (error) {
    throw new UsageError(`Cannot read ${path}: ${messageOf(error)}`);
  }
  checkLimit(total, MAX_BYTES, `bytes in ${path}`);
  return Buffer.concat(chunks);
}

/** A printed board may have any text round it, so a record later in the text counts only for a named game. */
export function isRecordFile(path: string, text: string, isGameNamed: boolean): boolean {
  if (/\.(?:sgf|psq)$/i.test(path)) return true;
  const starts = [SGF_START, PSQ_START].map((start) => text.trimStart().search(start));
  return starts.some((start) => (isGameNamed ? start >= 0 : start === 0));
}
