// What the playground's two views share: choosing strategies, and keeping a game across reloads.
import {
  anyColumn,
  anyDiagonal,
  anyOf,
  anyRow,
  corners,
  coverAll,
  GridRulesError,
  postageStamp,
} from 'gridrules';

export const $ = (selector) => document.querySelector(selector);

export const WAYS = [anyRow(), anyColumn(), anyDiagonal(), corners(), postageStamp(), coverAll()];

export function addCheckbox(fieldset, { name, description }, checked) {
  const label = Object.assign(document.createElement('label'), { title: description });
  label.append(
    Object.assign(document.createElement('input'), { type: 'checkbox', name, checked }),
    name,
  );
  fieldset.append(label);
}

/** Any one of the strategies whose boxes are ticked, and of `others`. */
export function chosenWin(form, others) {
  const ways = [...others, ...WAYS.filter(({ name }) => form.elements[name].checked)];
  if (ways.length === 0)
    throw new GridRulesError('invalid-rules', 'Choose at least one way to win.');
  return ways.length > 1 ? anyOf(...ways) : ways[0];
}

/** Runs `start`. If the rules are refused, the form says why, and the old game goes on. */
export function tryRules(form, start) {
  form.querySelector('.error').textContent = '';
  try {
    if (form.reportValidity()) start();
  } catch (error) {
    if (!(error instanceof GridRulesError)) throw error;
    form.querySelector('.error').textContent = error.message;
  }
}

const fieldsOf = (form) => [...form.elements].filter((field) => field.name);
const keyOf = (field) => (field.type === 'checkbox' ? 'checked' : 'value');

export const valuesOf = (form) =>
  Object.fromEntries(fieldsOf(form).map((field) => [field.name, field[keyOf(field)]]));

export function fill(form, values) {
  for (const field of fieldsOf(form))
    field[keyOf(field)] = values[field.name] ?? field[keyOf(field)];
}

export function save(form, values, game) {
  try {
    localStorage.setItem(`gridrules ${form.id}`, JSON.stringify({ values, game }));
  } catch {
    // With storage full or forbidden, the game still plays.
  }
}

/** The saved game, with its form filled in again, or undefined if there is none that opens. */
export function restore(form, load) {
  try {
    const saved = JSON.parse(localStorage.getItem(`gridrules ${form.id}`));
    const game = load(saved.game);
    fill(form, saved.values);
    return game;
  } catch {
    return undefined;
  }
}
