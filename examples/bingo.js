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
${[...STRATEGIES].map(([name, { description }]) => `  ${name.padEnd(23)} ${description}`).join('\n')}`;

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

const numberFor = (flag) =>
  /^[1-9]\d*$/.test(flags[flag])
    ? Number(flags[flag])
    : quit(`--${flag} must be a number from 1 up, not "${flags[flag]}".`);

function readFree(text) {
  if (text === 'none') return [];
  return text?.split(' ').map((pair) => {
    const [, row, col] =
      /^(\d+),(\d+)$/.exec(pair) ?? quit(`--free takes cells such as 2,2, not "${pair}".`);
    return { row: Number(row), col: Number(col) };
  });
}

function readWin() {
  const chosen = flags.strategy.map(
    (name) => STRATEGIES.get(name) ?? quit(`there is no strategy "${name}". See --help.`),
  );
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

async function play(cards) {
  const game = new BingoGame({ cards, win: readWin(), seed: flags.seed });
  function show(card) {
    const { wins, toGo } = game.check(card);
    const state =
      toGo > 0
        ? `${toGo} to go`
        : `BINGO! It wins with ${wins.map((win) => win.name).join(' and ')}`;
    console.log(
      `\nCard ${card + 1}: ${state}\n${cardToText(cards[card], { calls: game.calls, wins })}`,
    );
  }
  console.log(`${game.prizes[0].description} The seed is ${flags.seed}.`);
  for (const card of cards.keys()) show(card);
  console.log(flags.auto ? '' : '\nPress Enter for each ball.');

  const input = flags.auto ? undefined : createInterface({ input: process.stdin });
  const presses = input?.[Symbol.asyncIterator]();
  while (game.winners().length === 0 && !(await presses?.next())?.done) {
    const { number, label, bingos } = game.call();
    console.log(`Call ${game.calls.length}: ${label}`);
    if (flags.auto || bingos.length > 0) continue;
    for (const card of cards.keys()) if (cards[card].find(number)) show(card);
  }
  input?.close();
  for (const { card } of game.winners()) show(card);
}

try {
  if (flags.help) console.log(HELP);
  else {
    const format = bingo75({
      heading: flags.heading,
      ballsPerColumn: numberFor('range'),
      free: readFree(flags.free),
    });
    const cards = dealCards(format, numberFor('cards'), { seed: flags.seed });
    await (flags.sheet ? writeSheet(cards) : play(cards));
  }
} catch (error) {
  quit(error.message);
}
