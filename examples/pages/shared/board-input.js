// The mouse and the keyboard on a picture of a board.
import { cellAt } from 'gridrules/render';

export const ARROW_STEPS = {
  ArrowUp: { down: -1, right: 0 },
  ArrowDown: { down: 1, right: 0 },
  ArrowLeft: { down: 0, right: -1 },
  ArrowRight: { down: 0, right: 1 },
};

export const middleOf = ({ rows, cols }) => ({
  row: Math.floor(rows / 2),
  col: Math.floor(cols / 2),
});

/** The cell that is one step away, or the same cell at the edge of the board. */
export function stepFrom({ row, col }, { down, right }, { rows, cols }) {
  const clamp = (index, count) => Math.max(0, Math.min(count - 1, index));
  return { row: clamp(row + down, rows), col: clamp(col + right, cols) };
}

/** The cell under a click, or null. `layout` is the board's size, and how it is drawn. */
export function clickedCell({ currentTarget, clientX, clientY }, layout) {
  const { left, top, width, height } = currentTarget.getBoundingClientRect();
  return cellAt(clientX - left, clientY - top, { ...layout, width, height });
}

/** In Firefox, keys do not make a clicked element `:focus-visible`, so a class records them. */
export const hasKeyboardFocus = (element) => element.matches(':focus-visible, .keyed:focus');

/** Calls `onStep` for an arrow key, and `onEnter` for Enter or the space bar. */
export function listenForKeys(element, onStep, onEnter) {
  element.addEventListener('pointerdown', () => element.classList.remove('keyed'));
  element.addEventListener('keydown', (event) => {
    // Shortcuts are the browser's: Alt and the left arrow is Back.
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    element.classList.add('keyed');
    const step = ARROW_STEPS[event.key];
    if (step) {
      onStep(step);
      event.preventDefault();
    } else if (event.key === 'Enter' || event.key === ' ') {
      onEnter();
      event.preventDefault();
    }
  });
}
