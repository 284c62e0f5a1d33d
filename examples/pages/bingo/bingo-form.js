// From the bingo form to cards and prizes.
import { anyRow, atLeast, coverAll, hardWay } from 'gridrules';
import { bingo75, bingo90, dealCards, hallPattern, hallPatternNames } from 'gridrules/bingo';
import {
  countLetters,
  fitFault,
  freeFault,
  headingFault,
  refuseIf,
} from '../shared/bingo-checks.js';
import { $, addCheckbox, chosenWin, valuesOf, STRATEGIES } from '../shared/page.js';

/** Rows, columns and diagonals, which are the first of the strategies. */
const TICKED_AT_FIRST = 3;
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

function rulesOf75Ball(form) {
  const { heading, pattern, free, hard } = valuesOf(form);
  refuseIf(headingFault(heading));
  const format = bingo75({ heading, free: free ? undefined : [] });
  const ticked = STRATEGIES.filter(({ name }) => form.elements[name].checked);
  for (const strategy of pattern ? [hallPattern(pattern)] : ticked) {
    refuseIf(fitFault(countLetters(heading), strategy));
  }
  const chosen = pattern ? hallPattern(pattern) : chosenWin(form, []);
  const win = hard ? hardWay(chosen) : chosen;
  refuseIf(freeFault(format, win));
  return { format, prizes: [win] };
}

/** New cards, and the prizes to play for, as the form asks. */
export function dealFrom(form) {
  const { kind, count } = valuesOf(form);
  const { format, prizes } =
    kind === '90'
      ? { format: bingo90(), prizes: Object.values(TICKET_PRIZES) }
      : rulesOf75Ball(form);
  return { cards: dealCards(format, Number(count)), prizes };
}

/** What players call each prize, given the form's values. */
export function prizeNames({ kind, pattern, hard }, prizes) {
  if (kind === '90') return Object.keys(TICKET_PRIZES);
  if (!pattern) return [prizes[0].name];
  return [hard ? `${pattern} the hard way` : pattern];
}
