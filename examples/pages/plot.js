/** The chance of a win by each call as an SVG curve, with a dot at call `now`. */
export function plot(byCall, now) {
  const last = byCall.length - 1;
  const x = (call) => 40 + (250 * call) / last;
  const y = (chance) => 140 - 130 * chance;
  const curve = byCall
    .map((chance, call) => `${x(call).toFixed(1)},${y(chance).toFixed(1)}`)
    .join(' ');
  const rules = [0, 0.5, 1].map(
    (chance) =>
      `<path class="rule" d="M40 ${y(chance)}H290"/><text x="34" y="${y(chance) + 4}" text-anchor="end">${100 * chance}%</text>`,
  );
  const ticks = [...byCall.keys()]
    .filter((call) => call % 15 === 0)
    .map((call) => `<text x="${x(call)}" y="157" text-anchor="middle">${call}</text>`);
  return `<svg viewBox="0 0 302 176" role="img" aria-label="The chance of a win, by the number of calls">
    ${rules.join('')}${ticks.join('')}<text x="165" y="173" text-anchor="middle">calls</text>
    <polygon class="area" points="${curve} ${x(last)},${y(0)}"/><polyline class="curve" points="${curve}"/>
    <circle class="now" cx="${x(now)}" cy="${y(byCall[now])}" r="6"/></svg>`;
}
