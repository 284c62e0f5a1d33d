// A failed run, in words for a first-year student.
import { withoutDefaults } from '../../internal/stored.js';
import { cleanText, oneLine } from '../../internal/text.js';
import { drawBoard } from '../feedback/board.js';
import { indent, sentenceEnd, shorten } from '../feedback/failure.js';
import type { Failure } from '../results.js';
import type { Exchange, Problem } from './conversation.js';
import { labelsOf, type ProgramGame } from './program-game.js';
import type { Script } from './suite.js';

/** A longer transcript shows what was printed only for its last few inputs. */
const MAX_LINES = 70;
const LAST_EXCHANGES_SHOWN = 2;
/** Of a longer reply, the middle is left out. */
const MAX_LINES_IN_REPLY = 30;
const MAX_LINE_LENGTH = 160;
const INPUTS_PER_LINE = 6;
const LABEL_WIDTH = 'in window: '.length;

/** The runs that failed and may be shown, from the one with the fewest inputs. */
export function failedRuns<Of extends Script>(
  runs: readonly { script: Of; problem?: Problem }[],
): { script: Of; problem: Problem }[] {
  return runs
    .flatMap(({ script, problem }) => (problem && !script.hidden ? { script, problem } : []))
    .sort((a, b) => a.problem.exchanges.length - b.problem.exchanges.length);
}

export function describeProblem(script: Script, problem: Problem): Failure {
  const { exchanges, cause, counted } = problem;
  const board = 'game' in script ? drawProblem(script.game, problem) : '';
  const [actual, expected] = [problem.actual, problem.expected].map(oneLine);
  const transcript = transcriptOf(exchanges);
  const lines = transcript === '' ? [] : ['In this run:', '', indent(transcript), ''];
  lines.push(`${transcript === '' ? 'The' : 'the'} program ${sentenceEnd(actual)}`);
  lines.push(`It should have ${expected}.`);
  if (cause !== undefined) lines.push(`A likely cause: the program ${cause}.`);
  if (board !== '') {
    const lead = counted
      ? 'Nobody has won. The program seems to have counted the marks in [ ]'
      : 'The game stood like this';
    lines.push(`${lead} (. is an empty cell):`, '', indent(board), '');
  }
  return withoutDefaults({
    id: script.id,
    marks: exchanges.length - 1,
    board,
    call: exchanges.slice(1).map(inputOf).join('\n'),
    expected,
    actual,
    likelyCause: cause === undefined ? undefined : `Your program likely ${cause}.`,
    message: lines.join('\n'),
  });
}

function drawProblem(section: ProgramGame, { position, counted }: Problem): string {
  if (!position) return '';
  return drawBoard({
    section,
    position,
    marked: counted,
    labelsOf: (cell) => labelsOf(section, cell),
  });
}

function inputOf({ typed, clicked }: Exchange): string {
  return oneLine(typed ?? `click ${clicked ?? ''}`);
}

function transcriptOf(exchanges: readonly Exchange[]): string {
  const whole = exchanges.flatMap(linesOf);
  if (whole.length <= MAX_LINES) return whole.join('\n');
  const earlier = exchanges.slice(1, -LAST_EXCHANGES_SHOWN);
  return [
    ...labelled('set-up:', inputRows(earlier.filter(({ purpose }) => purpose === 'set-up'))),
    ...labelled('earlier:', inputRows(earlier.filter(({ purpose }) => purpose === undefined))),
    ...exchanges.slice(-LAST_EXCHANGES_SHOWN).flatMap(linesOf),
  ].join('\n');
}

function inputRows(exchanges: readonly Exchange[]): string[] {
  const inputs = exchanges.map((each) => `"${inputOf(each)}"`);
  const rows = [];
  for (let i = 0; i < inputs.length; i += INPUTS_PER_LINE) {
    rows.push(inputs.slice(i, i + INPUTS_PER_LINE).join(', '));
  }
  return rows;
}

function linesOf({ typed, clicked, output, windowTexts }: Exchange): string[] {
  return [
    ...labelled('typed:', typed === undefined ? [] : [typed || '(Enter)']),
    ...labelled('clicked:', clicked === undefined ? [] : [clicked]),
    ...labelled('printed:', clip(output)),
    ...labelled('in window:', clip(windowTexts.join('\n'))),
  ];
}

function clip(output: string): string[] {
  const lines = cleanText(output).replaceAll('\t', '    ').split('\n');
  const hasText = (line: string): boolean => line.trim() !== '';
  const kept = lines.slice(Math.max(0, lines.findIndex(hasText)), lines.findLastIndex(hasText) + 1);
  const excess = kept.length - MAX_LINES_IN_REPLY;
  if (excess > 0) kept.splice(MAX_LINES_IN_REPLY / 2, excess, '… more lines …');
  return kept;
}

/** The label stands before the first line, and the others line up under that line. */
function labelled(label: string, lines: readonly string[]): string[] {
  return lines.map((line, i) =>
    ((i === 0 ? label : '').padEnd(LABEL_WIDTH) + shorten(line, MAX_LINE_LENGTH)).trimEnd(),
  );
}
