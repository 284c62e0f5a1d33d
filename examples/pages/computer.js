// The computer opponent. It searches in a worker, so that the page stays responsive.

/** The worker that is searching for a move, or null. */
let thinker = null;

export function stopThinking() {
  thinker?.terminate();
  thinker = null;
}

/** Sends a question to thinker.js, and passes on its answer unless it is stopped first. */
export function think(question, onAnswer) {
  stopThinking();
  const worker = new Worker('thinker.js', { type: 'module' });
  thinker = worker;
  worker.onmessage = ({ data }) => {
    // A worker that was stopped may already have sent its answer.
    if (worker === thinker) onAnswer(data);
  };
  worker.postMessage(question);
}
