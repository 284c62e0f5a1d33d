// What the playground's views share: choosing strategies, and keeping a game across reloads.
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

export const STRATEGIES = [
  anyRow(),
  anyColumn(),
  anyDiagonal(),
  corners(),
  postageStamp(),
  coverAll(),
];

export function addCheckbox(fieldset, { name, description }, checked) {
  const checkbox = document.createElement('input');
  checkbox.type = 'checkbox';
  checkbox.name = name;
  checkbox.defaultChecked = checked;
  const label = document.createElement('label');
  label.title = description;
  label.append(checkbox, name);
  fieldset.append(label);
}

/** A strategy that is met by any one of `others`, or of the strategies whose boxes are ticked. */
export function chosenWin(form, others) {
  const ticked = STRATEGIES.filter(({ name }) => form.elements[name].checked);
  const chosen = [...others, ...ticked];
  if (chosen.length === 0) {
    throw new GridRulesError('invalid-rules', 'Choose at least one way to win.');
  }
  return chosen.length > 1 ? anyOf(...chosen) : chosen[0];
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
const valueOf = (field) => (field.type === 'checkbox' ? field.checked : field.value);

/** The form's values, by the names of their fields. */
export function valuesOf(form) {
  return Object.fromEntries(fieldsOf(form).map((field) => [field.name, valueOf(field)]));
}

/** Sets the fields that `values` names, and leaves the others as they are. */
export function fill(form, values) {
  for (const field of fieldsOf(form)) {
    const value = values[field.name] ?? valueOf(field);
    if (field.type === 'checkbox') {
      field.checked = value;
    } else {
      field.value = value;
    }
  }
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
