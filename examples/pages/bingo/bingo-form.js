// From the bingo form to cards and prizes, and to what the page says about them.
import { anyRow, atLeast, coverAll, hardWay } from 'gridrules';
import { bingo75, bingo90, dealCards, hallPattern, hallPatternNames } from 'gridrules/bingo';
import {
  canWin,
  countLetters,
  fitFault,
  freeFault,
  headingFault,
  refuseIf,
} from '../shared/bingo-checks.js';
import { $, addCheckbox, anyOfChosen, STRATEGIES } from '../shared/page.js';

/** Rows, columns and diagonals, which are the first of the strategies. */
const TICKED_AT_FIRST = 3;
/** A larger card is too small to daub on a phone. */
const MAX_LETTERS = 7;
const TICKET_PRIZES = {
  'one line': anyRow(),
  'two lines': atLeast(2, anyRow()),
  'full house': coverAll(),
};

export function addChoices(form) {
  for (const [index, strategy] of STRATEGIES.entries()) {
    addCheckbox($('#bingo-ways'), strategy, index < TICKED_AT_FIRST);
  }
  for (const name of hallPatternNames) {
    form.elements.pattern.add(new Option(name));
  }
}

/** The chosen ways to win at 75-ball. Each has its `name`, its `pattern`, and the `win` to play for. */
function waysOf(values) {
  const chosen = values.pattern
    ? [[values.pattern, hallPattern(values.pattern)]]
    : STRATEGIES.filter(({ name }) => values[name]).map((strategy) => [strategy.name, strategy]);
  return chosen.map(([name, pattern]) => ({
    name,
    pattern,
    win: values.hard ? hardWay(pattern) : pattern,
  }));
}

const nameOf = (ways) => ways.map(({ name }) => name).join(' or ');

function rulesOf75Ball(values) {
  const { heading, free } = values;
  const letters = countLetters(heading);
  refuseIf(headingFault(heading));
  refuseIf(letters > MAX_LETTERS && `The heading can have up to ${MAX_LETTERS} letters.`);
  const format = bingo75({ heading, free: free ? undefined : [] });

  const ways = waysOf(values);
  for (const { pattern } of ways) refuseIf(fitFault(letters, pattern));
  const prize = anyOfChosen(ways.map(({ win }) => win));
  refuseIf(freeFault(format, prize, nameOf(ways)));
  return { format, prizes: [prize] };
}

/** New cards, and the prizes to play for, as the form's values ask. */
export function dealFrom(values) {
  const { format, prizes } =
    values.kind === '90'
      ? { format: bingo90(), prizes: Object.values(TICKET_PRIZES) }
      : rulesOf75Ball(values);
  return { cards: dealCards(format, Number(values.count)), prizes };
}

/**
 * How to show the rules to players: the `names` of the prizes, the `ways` that can win, whether the
 * hard way applies, and a `note` on any choice that has no effect on cards of this format.
 */
export function describeRules(values, format) {
  if (values.kind === '90') {
    return { names: Object.keys(TICKET_PRIZES), ways: [], isHardWay: false, note: '' };
  }
  const chosen = waysOf(values);
  const ways = chosen.filter(({ win }) => canWin(format, win));
  const hasFree = format.free.length > 0;
  const notes = chosen
    .filter((way) => !ways.includes(way))
    .map(({ name }) => `The hard way rules out "${name}", which needs the free square.`);
  if (values.free && !hasFree) {
    notes.push(`A ${format.rows}×${format.cols} card has no centre to make free.`);
  }
  if (values.hard && !hasFree) notes.push('With no free square, the hard way changes nothing.');
  return {
    names: [nameOf(ways)],
    ways,
    isHardWay: hasFree && (values.hard || values.pattern === 'hard-way'),
    note: notes.join(' '),
  };
}
