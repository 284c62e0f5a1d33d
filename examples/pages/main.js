// Shows one of the playground's two views, by the address's #fragment.
import './board-view.js';
import './bingo-view.js';
import { $ } from './page.js';

function showView() {
  const isBingo = location.hash === '#bingo';
  $('#board-view').hidden = isBingo;
  $('#bingo-view').hidden = !isBingo;
  $('nav [href="#board"]').ariaCurrent = String(!isBingo);
  $('nav [href="#bingo"]').ariaCurrent = String(isBingo);
}

addEventListener('hashchange', showView);
showView();
