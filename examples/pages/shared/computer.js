// The computer opponent. It searches in a worker, so that the page stays responsive.
import { $ } from './page.js';

/** A search takes about a second, so after this long no answer is coming. */
const PATIENCE_MS = 20_000;
const NO_SERVER = 'The computer did not answer. Check that playground.js is still running.';

/** The worker that is searching for a move, or null. */
let thinker = null;
let timer;

export function stopThinking() {
  thinker?.terminate();
  thinker = null;
  clearTimeout(timer);
  $('#failure').hidden = true;
}

/**
 * Sends a question to thinker.js, and passes on its answer unless it is stopped first. If no answer
 * comes, it calls `onFailure`, and shows why, with a button that calls `retry`.
 */
export function think(question, { onAnswer, onFailure, retry }) {
  stopThinking();
  const worker = new Worker(new URL('thinker.js', import.meta.url), { type: 'module' });
  thinker = worker;

  function fail(reason) {
    if (worker !== thinker) return;
    stopThinking();
    onFailure();
    showFailure(reason, retry);
  }

  worker.onmessage = ({ data }) => {
    // A worker that was stopped may already have sent its answer.
    if (worker !== thinker) return;
    stopThinking();
    onAnswer(data);
  };
  // An error in the search has a message. A worker that could not be fetched has none.
  worker.onerror = ({ message }) => fail(message || NO_SERVER);
  timer = setTimeout(() => fail(NO_SERVER), PATIENCE_MS);
  worker.postMessage(question);
}

function showFailure(reason, retry) {
  $('#failure span').textContent = reason;
  $('#failure button').onclick = retry;
  $('#failure').hidden = false;
  $('#failure').scrollIntoView({ block: 'nearest' });
}
