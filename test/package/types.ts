import { Game, ticTacToe } from 'gridrules';

export const turn: number | null = new Game(ticTacToe()).turn;
