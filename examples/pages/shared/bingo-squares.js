// Lays a see-through button over each square of a card's picture. Real buttons work with a mouse,
// a finger, the keyboard and a screen reader.
import { listenForKeys, stepFrom } from './board-input.js';

function squareButton(card, cell) {
  const button = document.createElement('button');
  button.ariaLabel = card.label(cell) || 'blank';
  button.dataset.row = cell.row;
  button.dataset.col = cell.col;
  // A free square or a blank takes no mark, but the arrow keys still pass through it.
  button.ariaDisabled = String(typeof card.numbers[cell.row][cell.col] !== 'number');
  return button;
}

const cellOf = ({ dataset }) => ({ row: Number(dataset.row), col: Number(dataset.col) });

/** Puts a card's buttons in `holder`. `onPress` is given the cell of a number or a word. */
export function addSquares(holder, card, onPress) {
  const grid = document.createElement('div');
  for (let row = 0; row < card.rows; row++) {
    for (let col = 0; col < card.cols; col++) grid.append(squareButton(card, { row, col }));
  }
  holder.style = `--rows: ${card.rows}; --cols: ${card.cols}`;
  holder.querySelector('.squares').replaceChildren(grid);

  // Tab stops at just one square, and the arrow keys move that stop.
  const buttons = [...grid.children];
  const makeTabStop = (stop) => buttons.forEach((each) => (each.tabIndex = each === stop ? 0 : -1));
  makeTabStop(buttons[0]);
  for (const button of buttons) {
    const cell = cellOf(button);
    const move = (step) => {
      const { row, col } = stepFrom(cell, step, card);
      buttons[row * card.cols + col].focus();
    };
    listenForKeys(button, move, () => button.click());
    button.onfocus = () => makeTabStop(button);
    if (button.ariaDisabled === 'false') button.onclick = () => onPress(cell);
  }
}

/** Shows the card's picture, and tells screen readers which squares are marked. */
export function showCard(holder, svg, isMarked) {
  holder.querySelector('.picture').innerHTML = svg;
  for (const button of holder.querySelectorAll('[aria-disabled=false]')) {
    button.ariaPressed = String(isMarked(cellOf(button)));
  }
}
