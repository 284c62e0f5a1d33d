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

/** A strategy that is met by any one of the chosen ways to win. */
export function anyOfChosen(ways) {
  if (ways.length === 0) {
    throw new GridRulesError('invalid-rules', 'Choose at least one way to win.');
  }
  return ways.length > 1 ? anyOf(...ways) : ways[0];
}

/** Shows a message in the form's `.error`, just under the row that holds `field`. */
export function showError(form, message, field) {
  clearError(form);
  const error = form.querySelector('.error');
  if (field) {
    field.ariaInvalid = 'true';
    field.closest('form > *').after(error);
  }
  error.textContent = message;
  error.scrollIntoView({ block: 'nearest' });
}

export function clearError(form) {
  form.querySelector('.error').textContent = '';
  form.querySelector('[aria-invalid]')?.removeAttribute('aria-invalid');
}

/**
 * Runs `start`. If the rules are refused, the old game goes on, and the form says why, beside the
 * field that was changed. `afterword` is a sentence to follow the reason.
 */
export function tryRules(form, start, changedField, afterword = '') {
  const refuse = (reason, field) => showError(form, `${reason} ${afterword}`.trim(), field);
  clearError(form);
  const invalid = form.querySelector('[name]:invalid');
  if (invalid) {
    const label = invalid.labels[0].textContent.trim();
    refuse(`${label}: ${invalid.validationMessage}`, invalid);
    return;
  }
  try {
    start();
  } catch (error) {
    if (!(error instanceof GridRulesError)) throw error;
    refuse(error.message, changedField);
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

/** `storage` is a name, because where storage is forbidden, even reading `localStorage` throws. */
export function store(storage, key, data) {
  try {
    window[storage].setItem(`gridrules ${key}`, JSON.stringify(data));
  } catch {
    // With storage full or forbidden, the game still plays.
  }
}

/** What `store` stored, or null. */
export function readStored(storage, key) {
  try {
    return JSON.parse(window[storage].getItem(`gridrules ${key}`));
  } catch {
    return null;
  }
}

/** Each tab has a `sessionStorage` of its own. `localStorage` gives a new tab the latest game. */
export function save(form, values, game) {
  store('sessionStorage', form.id, { values, game });
  store('localStorage', form.id, { values, game });
}

/** What `save` saved, as `{ values, game }`, or null. */
export function readSaved(form) {
  return readStored('sessionStorage', form.id) ?? readStored('localStorage', form.id);
}

/** The saved game, with its form filled in again, or undefined if there is none that opens. */
export function restore(form, load) {
  try {
    const saved = readSaved(form);
    const game = load(saved.game);
    fill(form, saved.values);
    return game;
  } catch {
    return undefined;
  }
}

/**
 * Back may bring a page out of the browser's memory just as it was left. A later game may have been
 * saved since, which the next move would overwrite, so this starts the page again from what is saved.
 */
export function reloadOnReturn() {
  addEventListener('pageshow', ({ persisted }) => {
    if (persisted) location.reload();
  });
}
