import type { Returns } from '../assignment/parsed.js';
import { bestMove } from './best-move.js';
import { card } from './card.js';
import { board, legal, moves } from './moves.js';
import { full, start, turn } from './position.js';
import type { TaskType } from './task.js';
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
