// Between the form of the board games and the library's rules.
import { connectFour, Game, gomoku, inARow, ticTacToe } from 'gridrules';
import { addCheckbox, chosenWin, fill, valuesOf, STRATEGIES } from '../shared/page.js';

const PRESETS = { ticTacToe, connectFour, gomoku };
const K_IN_A_ROW = { name: 'k in a row', description: 'Mark as many in a row as the rules say.' };

export function addWaysToWin(fieldset) {
  addCheckbox(fieldset, K_IN_A_ROW, true);
  for (const strategy of STRATEGIES) {
    addCheckbox(fieldset, strategy, false);
  }
}

/** The rules that the form shows. */
export function rulesOf(form) {
  const values = valuesOf(form);
  const lines = values[K_IN_A_ROW.name] ? [inARow(Number(values.k), { wrap: values.wrap })] : [];
  return {
    rows: Number(values.rows),
    cols: Number(values.cols),
    players: Number(values.players),
    win: chosenWin(form, lines),
    gravity: values.gravity,
    misere: values.misere,
    earlyDraw: values.earlyDraw,
  };
}

/** Fills in the form with the rules of a preset. */
export function showPreset(form, preset) {
  // A game's own rules have every default filled in, so they overwrite all the old values.
  const { win, ...rules } = new Game(PRESETS[preset]()).rules;
  const unticked = Object.fromEntries(STRATEGIES.map(({ name }) => [name, false]));
  fill(form, { ...rules, ...unticked, k: win.toJSON().k, wrap: false, [K_IN_A_ROW.name]: true });
}
