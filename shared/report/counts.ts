/** The counts in a page that runs no script: sentences, a chart of stacked bars and the table. */
import type { Counts } from '../prediction/counts/counts';
import { seriesOf } from '../prediction/counts/series';
import {
  CHANGE_MARKS,
  countsPages,
  countsSentences,
  countsTitle,
  writerOf,
} from '../prediction/counts/words';
import { sectionHtml } from '../study/print/html';
import { sum } from '../sum';
import { shortened } from '../words/format';
import { escaped } from '../words/html';
import { paragraphs } from './blocks';

const [WIDTH, PLOT_HEIGHT, TOP] = [760, 220, 10];
const LETTER_WIDTH = 6;
const [LEGEND_COLUMNS, LEGEND_LINE] = [4, 18];
const MOST_LABELS = 31;

const tenths = (value: number) => value.toFixed(1);

/** Round values, at most six steps apart, that span the range. */
function ticksOver(low: number, high: number): number[] {
  const rough = (high - low || 1) / 5;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough * 0.999) ?? 10);
  const [first, last] = [Math.floor(low / step + 1e-6), Math.max(1, Math.ceil(high / step - 1e-6))];
  return Array.from({ length: last - first + 1 }, (_, at) => (first + at) * step);
}

export function countsSvg(counts: Counts): string {
  const { lines } = counts;
  const [series, write] = [seriesOf(counts), writerOf(counts)];
  const reach = (side: (...values: number[]) => number) =>
    side(0, ...lines.map((_, line) => sum(series.map(({ values }) => side(0, values[line])))));
  const ticks = ticksOver(reach(Math.min), reach(Math.max));
  const [lowest, highest] = [ticks[0], ticks[ticks.length - 1]];
  const names = lines.map(({ name, partial }) => shortened(name, 24) + (partial ? ' (part)' : ''));
  const longest = LETTER_WIDTH * Math.max(...names.map(({ length }) => length));
  const left = 12 + LETTER_WIDTH * Math.max(6, ...ticks.map((tick) => write(tick).length));
  const slot = (WIDTH - left) / lines.length;
  const isSlanted = longest > slot;
  const up = (value: number) => TOP + (PLOT_HEIGHT * (highest - value)) / (highest - lowest);
  const text = (x: number, y: number, words: string, look: string) =>
    `<text x="${tenths(x)}" y="${tenths(y)}" ${look}>${escaped(words)}</text>`;

  const grid = ticks.map(
    (tick) =>
      `<path d="M${left} ${tenths(up(tick))}H${WIDTH}" stroke="#e3e5ea"/>` +
      text(left - 6, up(tick) + 4, write(tick), 'text-anchor="end"'),
  );
  const bars = lines.flatMap(({ cells }, line) => {
    const middle = left + (line + 0.5) * slot;
    const width = Math.min(0.75 * slot, 80);
    const ends = { above: 0, below: 0 };
    const pieces = series.map(({ values, colour, name }, at) => {
      const side = values[line] < 0 ? 'below' : 'above';
      const [from, to] = [up(ends[side]), up((ends[side] += values[line]))];
      const change = name === counts.categories[at].name && cells[at].change;
      const mark = change
        ? text(
            middle,
            (from + to) / 2 + 3,
            CHANGE_MARKS[change],
            'text-anchor="middle" font-size="9" fill="#1b1e27"',
          )
        : '';
      return `<rect x="${tenths(middle - width / 2)}" y="${tenths(Math.min(from, to))}" width="${tenths(width)}" height="${tenths(Math.abs(to - from))}" fill="${colour}" stroke="#fff" stroke-width=".5"/>${mark}`;
    });
    if (line % Math.ceil(lines.length / MOST_LABELS) > 0) return pieces;
    const y = TOP + PLOT_HEIGHT + 14;
    const look = isSlanted
      ? `text-anchor="end" transform="rotate(-60 ${tenths(middle)} ${y})"`
      : 'text-anchor="middle"';
    return [...pieces, text(middle, y, names[line], look)];
  });
  const legendTop = TOP + PLOT_HEIGHT + 36 + (isSlanted ? 0.85 * longest : 0);
  const legend = series.map(({ name, colour }, at) => {
    const x = left + ((at % LEGEND_COLUMNS) * (WIDTH - left)) / LEGEND_COLUMNS;
    const y = legendTop + LEGEND_LINE * Math.floor(at / LEGEND_COLUMNS);
    return `<rect x="${tenths(x)}" y="${tenths(y - 9)}" width="10" height="10" fill="${colour}"/>${text(x + 14, y, shortened(name, 26), '')}`;
  });
  const height = Math.ceil(legendTop + LEGEND_LINE * Math.ceil(series.length / LEGEND_COLUMNS) - 10);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" role="img" font-family="system-ui, sans-serif" font-size="11" fill="#5b6170"><title>${escaped(countsTitle(counts))}</title>\n${[...grid, ...bars, ...legend].join('\n')}</svg>`;
}

export function countsHtml(counts: Counts): string[] {
  const [lead, ...others] = countsSentences(counts);
  return [
    paragraphs([lead], 'lead'),
    paragraphs(others),
    countsSvg(counts),
    ...countsPages(counts).map(sectionHtml),
  ];
}
