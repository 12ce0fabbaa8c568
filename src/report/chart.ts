import { SIDES } from '../dice/roll';
import type { Chart } from './document';
import { element, type Element } from './element';

const [WIDTH, HEIGHT] = [340, 200];
const PLOT = { left: 44, right: 326, top: 12, bottom: 172 };
const MOST_LABELS = 8;
const MOST_MARKERS = 25;

type Point = readonly [x: number, y: number];

/** Solid with discs for one side, dashed with open squares for the other, so that grey will do. */
function series(side: number, points: readonly Point[], marked: readonly Point[]): Element {
  const marker = ([x, y]: Point): Element =>
    side === 0
      ? element('circle', { cx: x, cy: y, r: 3.5 })
      : element('rect', { x: x - 3.5, y: y - 3.5, width: 7, height: 7 });
  const line = element('polyline', { points: points.join(' ') });
  return element('g', { class: `series series-${side}` }, line, marked.map(marker));
}

/** A round step that reaches `highest` in six or fewer. */
function gridStep(highest: number): number {
  const power = 10 ** Math.floor(Math.log10(Math.max(1, highest / 6)));
  return power * ([1, 2, 5].find((factor) => factor * power * 6 >= highest) ?? 10);
}

export function chartFigure({ caption, sides, points }: Chart): Element {
  const highest = points.reduce((most, { values }) => Math.max(most, ...values), 1);
  const step = gridStep(highest);
  const steps = Math.ceil(highest / step);
  const xOf = (index: number): number =>
    Math.round(PLOT.left + ((PLOT.right - PLOT.left) * index) / Math.max(1, points.length - 1));
  const yOf = (value: number): number =>
    Math.round(PLOT.bottom - ((PLOT.bottom - PLOT.top) * value) / (steps * step));

  const grid = Array.from({ length: steps + 1 }, (_, index) => index * step).flatMap((value) => [
    element('path', { d: `M${PLOT.left} ${yOf(value)}H${PLOT.right}` }),
    element('text', { x: PLOT.left - 8, y: yOf(value) + 4, 'text-anchor': 'end' }, `${value}`),
  ]);
  const every = Math.ceil(points.length / MOST_LABELS);
  const labels = points.flatMap(({ label }, index) =>
    index % every === 0
      ? element('text', { x: xOf(index), y: HEIGHT - 8, 'text-anchor': 'middle' }, label)
      : [],
  );
  const lines = SIDES.map((side) => {
    const line = points.map(({ values }, index): Point => [xOf(index), yOf(values[side] ?? 0)]);
    return series(side, line, line.length > MOST_MARKERS ? line.slice(-1) : line);
  });
  const key = SIDES.map((side) => {
    const at = (x: number): Point => [x, 6];
    const sample = series(side, [at(0), at(36)], [at(18)]);
    const swatch = element('svg', { viewBox: '0 0 36 12', 'aria-hidden': 'true' }, sample);
    return element('span', {}, swatch, element('bdi', {}, sides[side]));
  });
  const picture = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: 'img' };
  const description = `${caption}. The table that follows has the figures.`;
  return element(
    'figure',
    {},
    element('svg', { ...picture, 'aria-label': description }, grid, labels, lines),
    element('figcaption', {}, key),
  );
}
