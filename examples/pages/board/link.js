// A game in a link: the form's values and then the moves, as in `#game?preset=gomoku&…&moves=h8+i9`.
// They go in the #fragment, which is never sent to the server, and so is not held to its size limit.
import { formatMoves, GridRulesError } from 'gridrules';
import { fill, valuesOf } from '../shared/page.js';
import { disableUnusedFields, matchOf } from './rules-form.js';

const PREFIX = '#game?';
/** A full board of 100 by 100 takes about half of this. */
const MAX_LENGTH = 100_000;
/** A link has no computer opponent, which would move before the visitor had seen the game. */
const NO_COMPUTER = '0';

export const isGameLink = (hash) => hash.startsWith(PREFIX);

/** The address of a match that began with these values in the form. */
export function linkTo(match, settings) {
  const params = new URLSearchParams();
  for (const [name, value] of Object.entries(settings)) {
    // As when a form is sent, a box that is not ticked is left out.
    if (name !== 'level' && value !== false) params.set(name, value);
  }
  // The moves come last, so that a link which is cut short in its rules is noticed.
  params.set('moves', formatMoves(match));
  return new URL(PREFIX + params, location.href).href;
}

function refuse(message) {
  throw new GridRulesError('invalid-data', message);
}

/** The match in a link, and its values for the form. A bad link throws, and changes nothing. */
export function readLink(hash, form) {
  if (hash.length > MAX_LENGTH) refuse('It is too long to be a game.');
  const params = new URLSearchParams(hash.slice(PREFIX.length));
  if (!params.has('moves')) refuse('Its end is missing.');

  // Anyone can edit a link, so a copy of the form checks it against the limits of the fields.
  const copy = form.cloneNode(true);
  for (const { name, type } of copy.querySelectorAll('[name]')) {
    const value = type === 'checkbox' ? params.get(name) === 'true' : (params.get(name) ?? '');
    fill(copy, { [name]: value });
  }
  fill(copy, { level: NO_COMPUTER });
  disableUnusedFields(copy);
  if (copy.elements.wrap.matches(':checked:disabled')) {
    refuse('It joins the edges, which needs k in a row to be the only way to win.');
  }
  const invalid = copy.querySelector('[name]:invalid');
  if (invalid) refuse(`Its "${invalid.name}" must be ${allowedIn(invalid)}.`);

  return { match: matchOf(copy, params.get('moves')), values: valuesOf(copy) };
}

function allowedIn({ type, min, max }) {
  return type === 'number'
    ? `a whole number from ${min} to ${max}`
    : 'one of the games listed here';
}
