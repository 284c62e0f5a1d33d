// Deals bingo cards, and calls balls until a card wins. Run it with --help.
import { writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import * as rules from 'gridrules';
import { bingo75, BingoGame, dealCards, hallPattern, hallPatternNames } from 'gridrules/bingo';
import { cardToSvg, cardToText } from 'gridrules/render';
import { quit, readFlags } from './terminal.js';

const STRATEGIES = new Map([
  ['line', rules.anyLine()],
  ['row', rules.anyRow()],
  ['column', rules.anyColumn()],
  ['diagonal', rules.anyDiagonal()],
  ['corners', rules.corners()],
  ['cover-all', rules.coverAll()],
  ...hallPatternNames.map((name) => [name, hallPattern(name)]),
]);

const strategyHelp = [...STRATEGIES].map(
  ([name, { description }]) => `  ${name.padEnd(23)} ${description}`,
);

const HELP = `Usage: node examples/bingo.js [options]

  --cards N        How many cards to deal (3)
  --heading WORD   One letter for each column (BINGO)
  --range N        How many numbers each column draws from (15)
  --free CELLS     "none", or cells counted from 0, such as "0,0 2,2" (the centre)
  --strategy NAME  How to win (line). Give it again for more: any one of them wins
  --hard-way       Patterns through a free space do not count
  --seed TEXT      Deals the same cards and calls the same balls each time
  --auto           Calls every ball without waiting for Enter
  --sheet FILE     Writes the cards as a page to print, instead of playing

Strategies:
${strategyHelp.join('\n')}`;

const flags = readFlags({
  cards: { type: 'string', default: '3' },
  heading: { type: 'string', default: 'BINGO' },
  range: { type: 'string', default: '15' },
  free: { type: 'string' },
  strategy: { type: 'string', multiple: true, default: ['line'] },
  'hard-way': { type: 'boolean' },
  seed: { type: 'string', default: crypto.randomUUID().slice(0, 8) },
  auto: { type: 'boolean' },
  sheet: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
});

function readNumber(flag) {
  const text = flags[flag];
  if (!/^[1-9]\d*$/.test(text)) quit(`--${flag} must be a number from 1 up, not "${text}".`);
  return Number(text);
}

/** The free spaces, or `undefined` for the format's default. */
function readFree(text) {
  if (text === undefined) return undefined;
  if (text === 'none') return [];
  return text.split(' ').map((pair) => {
    if (!/^\d+,\d+$/.test(pair)) quit(`--free takes cells such as 2,2, not "${pair}".`);
    const [row, col] = pair.split(',').map(Number);
    return { row, col };
  });
}

function readWin() {
  const chosen = flags.strategy.map((name) => {
    if (!STRATEGIES.has(name)) quit(`there is no strategy "${name}". See --help.`);
    return STRATEGIES.get(name);
  });
  const win = chosen.length > 1 ? rules.anyOf(...chosen) : chosen[0];
  return flags['hard-way'] ? rules.hardWay(win) : win;
}

/** The seed stays off the sheet, because whoever has it can foretell the calls. */
function writeSheet(cards) {
  const figures = cards.map(
    (card, i) =>
      `<figure>${cardToSvg(card, { theme: 'light' })}<figcaption>Card ${i + 1}</figcaption></figure>`,
  );
  const style = `body { display: flex; flex-wrap: wrap; gap: 1cm; font: 12pt system-ui; }
    figure { margin: 0; break-inside: avoid; text-align: center; --gridrules-background: white; }
    svg { display: block; width: 8.5cm; height: auto; }`;
  writeFileSync(
    flags.sheet,
    `<!doctype html><html lang="en"><meta charset="utf-8"><title>Bingo cards</title><style>${style}</style>\n${figures.join('\n')}\n</html>\n`,
  );
  console.log(
    `Wrote ${cards.length} cards to ${flags.sheet}. To call for them, add --seed ${flags.seed} in place of --sheet.`,
  );
}

function showCard(game, index) {
  const { wins, toGo } = game.check(index);
  const names = wins.map((win) => win.name).join(' and ');
  const state = toGo > 0 ? `${toGo} to go` : `BINGO! It wins with ${names}`;
  console.log(`\nCard ${index + 1}: ${state}`);
  console.log(cardToText(game.cards[index], { calls: game.calls, wins }));
}

/** Draws a ball, announces it, and returns its number. */
function callBall(game) {
  const { number, label } = game.call();
  console.log(`Call ${game.calls.length}: ${label}`);
  return number;
}

function hasWinner(game) {
  return game.winners().length > 0;
}

/** Calls a ball for each line of input, until a card wins or the input ends. */
async function callOnEnter(game) {
  const input = createInterface({ input: process.stdin });
  const lines = input[Symbol.asyncIterator]();
  for (;;) {
    const { done } = await lines.next();
    if (done) break;
    const number = callBall(game);
    if (hasWinner(game)) break;
    for (const [index, card] of game.cards.entries()) {
      if (card.find(number)) showCard(game, index);
    }
  }
  input.close();
}

async function play(cards) {
  const game = new BingoGame({ cards, win: readWin(), seed: flags.seed });
  console.log(`${game.prizes[0].description} The seed is ${flags.seed}.`);
  for (const index of cards.keys()) showCard(game, index);
  console.log();
  if (flags.auto) {
    while (!hasWinner(game)) callBall(game);
  } else {
    console.log('Press Enter for each ball.');
    await callOnEnter(game);
  }
  for (const { card } of game.winners()) showCard(game, card);
}

function deal() {
  const format = bingo75({
    heading: flags.heading,
    ballsPerColumn: readNumber('range'),
    free: readFree(flags.free),
  });
  return dealCards(format, readNumber('cards'), { seed: flags.seed });
}

try {
  if (flags.help) console.log(HELP);
  else if (flags.sheet) writeSheet(deal());
  else await play(deal());
} catch (error) {
  quit(error.message);
}
