// Between the form of the board games and the library's rules.
import { connectFour, Game, gomoku, inARow, ticTacToe } from 'gridrules';
import { Match } from 'gridrules/match';
import { addCheckbox, anyOfChosen, fill, valuesOf, STRATEGIES } from '../shared/page.js';

const PRESETS = { ticTacToe, connectFour, gomoku };
const K_IN_A_ROW = { name: 'k in a row', description: 'Mark as many in a row as the rules say.' };

export function addWaysToWin(fieldset) {
  addCheckbox(fieldset, K_IN_A_ROW, true);
  for (const strategy of STRATEGIES) {
    addCheckbox(fieldset, strategy, false);
  }
}

/** Disables the fields that the ticked ways to win would ignore, and shows why. */
export function disableUnusedFields(form) {
  const values = valuesOf(form);
  const { k, wrap } = form.elements;
  k.disabled = !values[K_IN_A_ROW.name];
  // Of these strategies, only `inARow` can cross an edge.
  wrap.disabled = k.disabled || STRATEGIES.some(({ name }) => values[name]);
  form.querySelector('#k-reason').hidden = !k.disabled;
  form.querySelector('#wrap-reason').hidden = !wrap.disabled;
}

/** The strategy of each way to win that is ticked. */
export function waysOf(form) {
  const values = valuesOf(form);
  const lines = values[K_IN_A_ROW.name] ? [inARow(Number(values.k), { wrap: values.wrap })] : [];
  return [...lines, ...STRATEGIES.filter(({ name }) => values[name])];
}

/** The rules that the form shows. */
export function rulesOf(form) {
  const values = valuesOf(form);
  return {
    rows: Number(values.rows),
    cols: Number(values.cols),
    players: Number(values.players),
    win: anyOfChosen(waysOf(form)),
    gravity: values.gravity,
    misere: values.misere,
    earlyDraw: values.earlyDraw,
  };
}

/** A match under the form's rules, after any `moves`. It throws a `GridRulesError` if they are bad. */
export function matchOf(form, moves) {
  const rules = rulesOf(form);
  // `anyOf` accepts a way that does not fit on the board if another does, so each is tried alone.
  for (const win of waysOf(form)) new Match({ ...rules, win });
  return new Match(rules, { moves });
}

/** Fills in the form with the rules of a preset. */
export function showPreset(form, preset) {
  // A game's own rules have every default filled in, so they overwrite all the old values.
  const { win, ...rules } = new Game(PRESETS[preset]()).rules;
  const unticked = Object.fromEntries(STRATEGIES.map(({ name }) => [name, false]));
  fill(form, { ...rules, ...unticked, k: win.toJSON().k, wrap: false, [K_IN_A_ROW.name]: true });
}
