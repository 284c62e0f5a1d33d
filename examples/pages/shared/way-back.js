// A way back to the games that were left unfinished, as when a rule is changed in mid-game.
import { fill, readStored, store } from './page.js';

const MAX_GAMES_KEPT = 10;

/**
 * Adds a "Previous game" button to the form's heading, and gives a function to call just before a
 * game is left. That sets aside the current game, or the `{ values, game }` that it is given. The
 * view supplies three functions:
 *
 * - `current()` gives `{ values, game }`, or null if the game has nothing in it to lose.
 * - `load(data)` makes a game from what was stored.
 * - `begin(game)` shows a game, once the form holds its values again.
 */
export function addWayBack(form, { current, load, begin }) {
  const key = `${form.id} earlier`;
  /** The games that were left, with the latest first. They are copies, as plain data. */
  let earlier = readStored('sessionStorage', key) ?? [];

  const button = document.createElement('button');
  button.type = 'button';
  button.className = 'way-back';
  button.textContent = 'Previous game';
  button.hidden = earlier.length === 0;
  form.querySelector('h2').after(button);

  function keep(games) {
    earlier = JSON.parse(JSON.stringify(games.filter(Boolean).slice(0, MAX_GAMES_KEPT)));
    button.hidden = earlier.length === 0;
    store('sessionStorage', key, earlier);
  }

  button.onclick = () => {
    const [previous, ...others] = earlier;
    // The game on show goes to the end of the list, so pressing again and again comes round to it.
    keep([...others, current()]);
    fill(form, previous.values);
    begin(load(previous.game));
  };

  return function setAside(left = current()) {
    keep([left, ...earlier]);
  };
}
