// The teams' marks in a picture of a marked card. A square is tinted in the colours of the teams
// that hold it, and their symbols stand below its text, each always in the same place.
import { groupBy, range } from '../internal/lists.js';
import { symbolRowsOf, type CardView } from './card-cells.js';
import { fontSizeToFit } from './fit-text.js';
import { CELL_SIZE, cornerOfCell, type Point } from './geometry.js';
import {
  drawInCells,
  drawText,
  paintAttributes,
  ROUNDED_SQUARE,
  roundToHundredths,
  type Canvas,
  type Paint,
} from './svg.js';
import type { Colour } from './theme.js';

/** Each shape starts at its own centre. The first four are those of the players on a board. */
const TEAM_STYLES: readonly { colour: Colour; shape: string }[] = [
  { colour: 'player-1', shape: 'm-5.5-5.5l11 11m0-11l-11 11' }, // cross
  { colour: 'player-2', shape: 'm-6 0a6 6 0 1 0 12 0a6 6 0 1 0-12 0' }, // ring
  { colour: 'player-3', shape: 'm0-6l6.5 11.5h-13z' }, // triangle
  { colour: 'player-4', shape: 'm0-6.5l6.5 6.5-6.5 6.5-6.5-6.5z' }, // diamond
  { colour: 'player-5', shape: 'm-5.5-5.5h11v11h-11z' }, // square
  { colour: 'player-6', shape: 'm-6.5 0h13m-6.5-6.5v13' }, // plus
  { colour: 'player-7', shape: 'm0 6l6.5-11.5h-13z' }, // triangle, point down
  { colour: 'player-8', shape: 'm0-6.5l4 12.4-10.5-7.7h13l-10.5 7.7z' }, // star
  { colour: 'player-9', shape: 'm-6-3.5h12m-12 7h12' }, // equals
];

/** How the symbols share a square with its text. */
interface SquareLayout {
  /** The distance from the top of the square to the middle of each row of symbols. */
  readonly rowYs: readonly number[];
  readonly symbolScale: number;
  /** The height that is left for the text, and how far above the centre its middle is. */
  readonly text: { readonly height: number; readonly rise: number };
}

const ONE_ROW: SquareLayout = { rowYs: [81], symbolScale: 1, text: { height: 62, rise: 10 } };
const TWO_ROWS: SquareLayout = {
  rowYs: [67, 83],
  symbolScale: 0.8,
  text: { height: 50, rise: 17 },
};

/** The width that a row of symbols may take, and the most that each of several may. */
const SYMBOL_ROW = { width: 78, maxSpacing: 28 };
const SYMBOL_STROKE_WIDTH = 3.2;
const SYMBOL_FONT_SIZE = 17;
/** Pale enough for the text to keep its contrast, in both themes. */
const TINT_OPACITY = 0.24;

const colourOf = (team: number): Colour => TEAM_STYLES[team - 1].colour;

function cellsOf({ cells }: CardView, team: number): number[] {
  return range(cells.length).filter((index) => cells[index].teams.includes(team));
}

/** Tints each marked square. One that is shared has an upright stripe for each of its teams. */
export function drawTeamTints(canvas: Canvas, view: CardView): string[] {
  return view.teams.map((team) => {
    const stripes = cellsOf(view, team).map((index) => {
      const { teams } = view.cells[index];
      const edge = (stripe: number): number => Math.round((stripe * CELL_SIZE) / teams.length);
      const [left, right] = [edge(teams.indexOf(team)), edge(teams.indexOf(team) + 1)];
      const { x, y } = cornerOfCell(canvas, index);
      return `M${x + left} ${y}H${x + right}v${CELL_SIZE}H${x + left}z`;
    });
    if (stripes.length === 0) return '';
    const paint = paintAttributes(canvas, { fill: colourOf(team), fillOpacity: TINT_OPACITY });
    return `<path d="${stripes.join('')}" ${paint}/>`;
  });
}

/** Outlines the winning squares: in a team's colour, unless the square is in several teams' wins. */
export function drawWinningSquares(canvas: Canvas, view: CardView, paint: Paint): string[] {
  const { cells } = view;
  const winning = range(cells.length).filter((i) => cells[i].isWinning && cells[i].text !== '');
  const byColour = groupBy(winning, (index) => {
    const { winners } = cells[index];
    return winners.length === 1 ? colourOf(winners[0]) : paint.stroke;
  });
  return Array.from(byColour, ([stroke, indexes]) =>
    drawInCells(canvas, indexes, ROUNDED_SQUARE, { ...paint, stroke }, 'gridrules-win'),
  );
}

export function squareLayoutOf(view: CardView): SquareLayout {
  return symbolRowsOf(view).length > 1 ? TWO_ROWS : ONE_ROW;
}

export function drawTeamSymbols(canvas: Canvas, view: CardView): string[] {
  const rows = symbolRowsOf(view);
  const { rowYs } = squareLayoutOf(view);
  if (view.hasLockout) {
    const slot = { x: CELL_SIZE / 2, y: rowYs[0], width: SYMBOL_ROW.width };
    return view.teams.map((team) => drawSymbolsOf(canvas, view, team, slot));
  }
  return rows.flatMap((teams, row) => {
    const width = Math.min(SYMBOL_ROW.maxSpacing, SYMBOL_ROW.width / rows[0].length);
    const middle = (teams.length - 1) / 2;
    return teams.map((team, i) => {
      const x = CELL_SIZE / 2 + width * (i - middle);
      return drawSymbolsOf(canvas, view, team, { x, y: rowYs[row], width });
    });
  });
}

/** Where in a square a team's symbol is centred, and the width that it may take. */
interface Slot extends Point {
  readonly width: number;
}

function drawSymbolsOf(canvas: Canvas, view: CardView, team: number, slot: Slot): string {
  const centres = cellsOf(view, team).map((index) => {
    const { x, y } = cornerOfCell(canvas, index);
    return { x: roundToHundredths(x + slot.x), y: y + slot.y };
  });
  if (centres.length === 0) return '';
  const { symbolScale } = squareLayoutOf(view);
  const symbol = view.symbols.get(team);
  const elements = centres.map((centre) => {
    if (!symbol) return drawShape(canvas, centre, team, symbolScale);
    const fontSize = fontSizeToFit([symbol], slot.width, SYMBOL_FONT_SIZE * symbolScale);
    return drawText(canvas, symbol, centre, fontSize, colourOf(team));
  });
  return `<g class="gridrules-team-${team}">${elements.join('')}</g>`;
}

function drawShape(canvas: Canvas, { x, y }: Point, team: number, scale: number): string {
  const { colour, shape } = TEAM_STYLES[team - 1];
  const paint = paintAttributes(canvas, { stroke: colour, strokeWidth: SYMBOL_STROKE_WIDTH });
  return `<path d="M0 0${shape}" transform="translate(${x} ${y}) scale(${scale})" ${paint}/>`;
}
