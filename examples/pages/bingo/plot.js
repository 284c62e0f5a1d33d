// The size of the picture, and the edges of the graph within it. In SVG, y grows downwards.
const WIDTH = 302;
const HEIGHT = 176;
const LEFT = 40;
const RIGHT = 290;
const TOP = 10;
const BOTTOM = 140;

const CHANCE_LABEL_X = 34;
const CALL_LABEL_Y = 157;
const AXIS_TITLE_Y = 173;
const HALF_TEXT_HEIGHT = 4;
const CALLS_PER_LABEL = 15;

const yOf = (chance) => BOTTOM - (BOTTOM - TOP) * chance;
const label = (x, y, anchor, text) =>
  `<text x="${x}" y="${y}" text-anchor="${anchor}">${text}</text>`;

/** A line across the graph, with its percentage. */
function gridLine(chance) {
  const y = yOf(chance);
  const line = `<path class="rule" d="M${LEFT} ${y}H${RIGHT}"/>`;
  return line + label(CHANCE_LABEL_X, y + HALF_TEXT_HEIGHT, 'end', `${100 * chance}%`);
}

/** The chance of a win by each call as an SVG curve, with a dot at call `now`. */
export function plot(byCall, now) {
  const lastCall = byCall.length - 1;
  const xOf = (call) => LEFT + ((RIGHT - LEFT) * call) / lastCall;
  const points = byCall.map((chance, call) => `${xOf(call).toFixed(1)},${yOf(chance).toFixed(1)}`);
  const curve = points.join(' ');

  const axes = [0, 0.5, 1].map(gridLine);
  for (let call = 0; call <= lastCall; call += CALLS_PER_LABEL) {
    axes.push(label(xOf(call), CALL_LABEL_Y, 'middle', call));
  }
  axes.push(label((LEFT + RIGHT) / 2, AXIS_TITLE_Y, 'middle', 'calls'));

  return `<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="The chance of a win, by the number of calls">
    ${axes.join('')}
    <polygon class="area" points="${curve} ${RIGHT},${BOTTOM}"/><polyline class="curve" points="${curve}"/>
    <circle class="now" cx="${xOf(now)}" cy="${yOf(byCall[now])}" r="6"/></svg>`;
}
