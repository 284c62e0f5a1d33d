import type { Returns } from '../assignment/parsed.js';
import { bestMove } from './best-move.js';
import { board } from './board.js';
import { card } from './card.js';
import { full } from './full.js';
import { legal } from './legal.js';
import { moves } from './moves.js';
import { start } from './start.js';
import type { TaskType } from './task.js';
import { turn } from './turn.js';
import { verdict } from './verdict.js';

export const TASK_TYPES: Record<Returns, TaskType> = {
  winner: verdict,
  boolean: verdict,
  over: verdict,
  status: verdict,
  start,
  turn,
  full,
  legal,
  moves,
  board,
  bestMove,
  card,
};
