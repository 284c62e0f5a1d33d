// The playground's board games. It keeps the form, the address and the match in agreement.
import { GridRulesError } from 'gridrules';
import { emptyCells } from 'gridrules/match';
import {
  $,
  clearError,
  fill,
  readSaved,
  restore,
  save,
  showError,
  tryRules,
  valuesOf,
} from '../shared/page.js';
import { fromStored, toStored } from '../shared/stored-match.js';
import { showMatch, showNote, update } from '../shared/table.js';
import { addWayBack } from '../shared/way-back.js';
import { isGameLink, linkTo, readLink } from './link.js';
import { LOOKS } from './looks.js';
import {
  addWaysToWin,
  disableUnusedFields,
  matchOf,
  rulesOf,
  showPreset,
  waysOf,
} from './rules-form.js';
import { describeHopelessWays } from './winnable.js';

const OLD_RULES_STAY = 'The board keeps its earlier rules.';

const form = $('#rules');
const linkError = $('#link-error');
let match;
/** The form's values for this match. The form itself differs while its rules are refused. */
let settings;
/** The rules in words, and a warning if nobody can win in some of the ways that they list. */
let rulesText;
let warning;
/** Whether the match came from a link, and so must not be saved over the visitor's own. */
let isShared = false;

const look = () => LOOKS[settings.preset];
const nameOf = (player) => look().names[player - 1] ?? `Player ${player}`;
const describeCell = (cell) => look().describeCell(cell, match.board);

/** What the table needs to know. table.js describes each of these. */
const page = {
  drawing: () => look().drawing,
  moveAt: ({ row, col }) => (settings.gravity ? { col } : { row, col }),
  // With the computer as the opponent, the person is player 1.
  levelOf: (seat) => (seat === 1 ? 0 : Number(settings.level)),
  nameOfSeat: nameOf,
  nameOfMark: nameOf,
  describeCell,
  describeMove: (move) => (settings.gravity ? look().describeColumn(move) : describeCell(move)),
  describeRefusal: () => 'That cell is taken.',
  describePosition() {
    const isEarlyDraw = match.status === 'draw' && emptyCells(match.board).length > 0;
    return isEarlyDraw ? 'Nobody has a way left to win.' : `${rulesText} ${warning}`.trim();
  },
  onUpdate() {
    $('#shared').hidden = !isShared;
    $('#link').hidden = true;
    // Once the visitor plays on, a link that could not be opened is of no more use.
    if (linkError.textContent) clearAddress();
    if (isShared) {
      history.replaceState(null, '', linkTo(match, settings));
    } else {
      save(form, settings, toStored(match));
    }
  },
};

const ifPlayed = (saved) => (saved?.game?.moves?.length > 0 ? saved : null);

const setAside = addWayBack(form, {
  current: () => ifPlayed({ values: settings, game: toStored(match) }),
  load: fromStored,
  begin,
});

/** Shows a match, whose rules the form must already hold. */
function begin(next) {
  match = next;
  disableUnusedFields(form);
  clearError(form);
  settings = valuesOf(form);
  const rules = rulesOf(form);
  rulesText = rules.win.description + (rules.misere ? ' Whoever does that loses.' : '');
  warning = describeHopelessWays(rules, waysOf(form));
  showMatch(match, page);
}

/** Starts the visitor's own game under the form's rules. If they are refused, nothing changes. */
function startGame() {
  const next = matchOf(form);
  leaveLink();
  setAside();
  begin(next);
}

function followForm(changedField) {
  // Putting back a rule that was refused does not end the game in progress.
  if (JSON.stringify(valuesOf(form)) === JSON.stringify(settings)) return;
  startGame();
  if (warning) showError(form, warning, changedField);
}

form.onsubmit = (event) => event.preventDefault();
// A field's `change` event would wait for the next click, and move the board from under it.
form.oninput = ({ target }) => {
  // A new opponent takes over the game in progress. Any other change starts a new one.
  if (target.name === 'level') {
    leaveLink();
    settings.level = target.value;
    update();
    return;
  }
  if (target.name === 'preset') showPreset(form, target.value);
  disableUnusedFields(form);
  if (form.elements.wrap.disabled) form.elements.wrap.checked = false;
  tryRules(form, () => followForm(target), target, OLD_RULES_STAY);
};

$('#restart').onclick = () => tryRules(form, startGame, $('[aria-invalid]'), OLD_RULES_STAY);

$('#share').onclick = async () => {
  const field = $('#link');
  field.value = linkTo(match, settings);
  field.hidden = false;
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    showNote('A link to this game has been copied. It needs playground.js to be running.');
  } catch {
    showNote('Copy this link to share the game.');
  }
};

/** Takes the link out of the address. The browser's Back button still leads to it. */
function clearAddress() {
  linkError.textContent = '';
  history.pushState(null, '', location.pathname);
}

/** What follows is the visitor's own game. The one that they had goes under "Previous game". */
function leaveLink() {
  if (!isShared) return;
  isShared = false;
  setAside(ifPlayed(readSaved(form)));
  clearAddress();
}

function openOwnGame() {
  isShared = false;
  // If nothing was saved, the form may still hold the rules of a link.
  form.reset();
  begin(restore(form, fromStored) ?? matchOf(form));
}

function openSharedGame() {
  const shared = readLink(location.hash, form);
  isShared = true;
  fill(form, shared.values);
  begin(shared.match);
}

/** Shows the game in the address, or the visitor's own if the address has none that opens. */
function followAddress() {
  linkError.textContent = '';
  try {
    if (isGameLink(location.hash)) openSharedGame();
    else openOwnGame();
  } catch (error) {
    if (!(error instanceof GridRulesError)) throw error;
    openOwnGame();
    linkError.textContent = `This link cannot be opened. ${error.message}`;
  }
}

addWaysToWin($('#ways'));
followAddress();
addEventListener('hashchange', followAddress);
