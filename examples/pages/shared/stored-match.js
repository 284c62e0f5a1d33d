// A match as the pages store it. The library's saved form leaves out the moves that were undone, so
// the pages save the whole match, and how far back it was taken. Then Redo works after a reload.
import { loadMatch } from 'gridrules/match';

export function toStored(match) {
  const whole = match.clone();
  let undone = 0;
  while (whole.redo()) undone++;
  return undone > 0 ? { ...whole.toJSON(), undone } : whole.toJSON();
}

export function fromStored({ undone = 0, ...saved }) {
  const match = loadMatch(saved);
  for (let step = 0; step < undone; step++) match.undo();
  return match;
}
