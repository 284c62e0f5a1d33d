// Deals bingo cards, and calls balls until a card wins. Run it with --help.
import { writeFileSync } from 'node:fs';
import { BingoGame } from 'gridrules/bingo';
import { cardsToHtml, cardToText } from 'gridrules/render';
import { readCards, readFormat, readWin, STRATEGIES } from './lib/bingo-flags.js';
import { openInput, quit, readFlags } from './lib/terminal.js';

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
  --sheet FILE     Writes the cards to an .html file to print, instead of playing

Strategies:
${strategyHelp.join('\n')}`;

const OPTIONS = {
  cards: { type: 'string', default: '3' },
  heading: { type: 'string', default: 'BINGO' },
  range: { type: 'string', default: '15' },
  free: { type: 'string', multiple: true },
  strategy: { type: 'string', multiple: true, default: ['line'] },
  'hard-way': { type: 'boolean' },
  seed: { type: 'string' },
  auto: { type: 'boolean' },
  sheet: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
};
const flags = { seed: crypto.randomUUID().slice(0, 8), ...readFlags(OPTIONS) };

/** Text as one word of a command. Only double quotes work in every shell, so they come first. */
function quote(text) {
  if (/^[\w.-]+$/.test(text)) return text;
  if (!/["$`\\!]/.test(text)) return `"${text}"`;
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/** One flag of a command. A value that starts with a dash would be read as a flag without "=". */
function flagText(name, value) {
  if (value === true) return `--${name}`;
  return `--${name}${value.startsWith('-') ? '=' : ' '}${quote(value)}`;
}

/** The command that deals the same cards again, and plays them. */
function commandToPlay() {
  const words = ['node examples/bingo.js'];
  for (const [name, value] of Object.entries(flags)) {
    if (name === 'sheet' || value === OPTIONS[name].default) continue;
    for (const each of [value].flat()) words.push(flagText(name, each));
  }
  return words.join(' ');
}

/** The seed stays off the sheet, because whoever has it can foretell the calls. */
function writeSheet(cards) {
  if (!/\.html?$/i.test(flags.sheet)) {
    quit(
      `--sheet writes a web page, so give it a name such as cards.html, not "${flags.sheet}". ` +
        'For a PDF, open that page in a browser and print it.',
    );
  }
  const page = cardsToHtml(cards);
  try {
    writeFileSync(flags.sheet, page);
  } catch {
    quit(`Cannot write "${flags.sheet}". Give --sheet a file in a folder that you can write to.`);
  }
  const count = cards.length === 1 ? '1 card' : `${cards.length} cards`;
  console.log(`Wrote ${count} to ${flags.sheet}. To call the game, run:\n${commandToPlay()}`);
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
  const input = openInput();
  while ((await input.readLine('')) !== null) {
    const number = callBall(game);
    if (hasWinner(game)) break;
    for (const [index, card] of game.cards.entries()) {
      if (card.find(number)) showCard(game, index);
    }
  }
  input.close();
}

async function play(cards, win) {
  const game = new BingoGame({ cards, win, seed: flags.seed });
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
  if (!hasWinner(game)) console.log('\nThe input ended before any card won.');
}

async function main() {
  const format = readFormat(flags);
  const win = readWin(flags, format);
  const cards = readCards(flags, format);
  if (flags.sheet !== undefined) writeSheet(cards);
  else await play(cards, win);
}

try {
  if (flags.help) console.log(HELP);
  else await main();
} catch (error) {
  quit(error.message);
}
