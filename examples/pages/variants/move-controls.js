// The controls for what a click on the board cannot say: a pop, a choice of mark, a choice of colour.
import { $ } from '../shared/page.js';

const pops = $('#pops');
const choices = $('#choices');

function popButton(col) {
  const button = document.createElement('button');
  button.value = col;
  button.textContent = 'Pop';
  button.ariaLabel = `Pop column ${col + 1}`;
  return button;
}

/** Shows the controls that a new match needs. They stay for the whole of it, so nothing shifts. */
export function showControls(match, variant, opening) {
  pops.hidden = !variant.hasPops;
  pops.replaceChildren(...Array.from({ length: match.board.cols }, (_, col) => popButton(col)));
  $('#marks').hidden = !variant.hasChoiceOfMark;
  choices.hidden = opening.choices.length === 0;
  for (const button of choices.children) {
    button.hidden = !opening.choices.includes(button.value);
  }
}

export function enableControls(canPlay) {
  $('.suggested')?.classList.remove('suggested');
  for (const button of pops.children) {
    // It only looks disabled, so it keeps the keyboard's focus, and a click is told why not.
    button.ariaDisabled = String(!canPlay({ pop: Number(button.value) }));
  }
  for (const button of choices.children) {
    button.disabled = !canPlay({ choose: button.value });
  }
}

/** Shows the part of a hint that is not a cell. */
export function pointOut(move) {
  $('.suggested')?.classList.remove('suggested');
  if ('mark' in move) $(`#marks [value="${move.mark}"]`).checked = true;
  if ('pop' in move) pops.children[move.pop].classList.add('suggested');
  if ('choose' in move) $(`#choices [value="${move.choose}"]`).classList.add('suggested');
}

export function listenToControls(onMove) {
  pops.onclick = ({ target }) => {
    if (target.matches('button')) onMove({ pop: Number(target.value) });
  };
  choices.onclick = ({ target }) => {
    if (!target.matches('button')) return;
    onMove({ choose: target.value });
    $('#board').focus({ preventScroll: true });
  };
}

/** The move that a click on a cell stands for. */
export function moveAt({ row, col }, variant) {
  if (variant.hasChoiceOfMark) return { row, col, mark: Number($('#marks :checked').value) };
  return variant.hasPops ? { col } : { row, col };
}
