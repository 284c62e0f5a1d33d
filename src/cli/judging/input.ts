// What `judge` was given: a printed board, or a file of game records.
import { MAX_RECORD_TEXT } from '../../match/records/parse-records.js';
import { PSQ_START } from '../../match/records/psq.js';
import { SGF_START } from '../../match/records/sgf-syntax.js';
import { MAX_BOARD_TEXT } from '../../parse/parse-board.js';

export const MAX_INPUT_BYTES = Math.max(MAX_BOARD_TEXT, MAX_RECORD_TEXT);

/** A printed board may have any text round it, so a record later in the text counts only for a named game. */
export function isRecordFile(path: string, text: string, isGameNamed: boolean): boolean {
  if (/\.(?:sgf|psq)$/i.test(path)) return true;
  const starts = [SGF_START, PSQ_START].map((start) => text.trimStart().search(start));
  return starts.some((start) => (isGameNamed ? start >= 0 : start === 0));
}
