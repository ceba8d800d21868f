import type { ChartConfiguration, Plugin, PointStyle } from 'chart.js';
import { indexOfLargest } from '@shared/arrays/positions';
import {
  type Axis,
  type Equation,
  type Picture,
  type Point,
  scoresAt,
  type Spot,
} from '@shared/explanation/walk/picture';
import { regionsOf } from '@shared/explanation/walk/regions';
import { count, figure, shortened } from '@shared/words/format';
import { faded } from '../../charts/palette';
import type { ChartTheme } from '../../charts/theme';
import type { Figures } from '../../common/FiguresTable.vue';

const shapes: PointStyle[] = ['circle', 'triangle', 'rect', 'rectRot'];
const MOST_IN_LEGEND = 12;

export interface Plane {
  categories: string[];
  colours: string[];
  /** An axis without a name is not drawn. */
  axes: [Axis, Axis];
  points: Point[];
  /** Painted behind the points. */
  regions?: { corners: Spot[]; colour: string }[];
  labels?: (Spot & { text: string })[];
  ringed?: Spot;
  onPick?: (point: Point) => void;
}

export const regionsFor = (equations: Equation[], axes: [Axis, Axis], colours: string[]) =>
  regionsOf(equations, axes).map((corners, category) => ({ corners, colour: colours[category] }));

function backdrop(theme: ChartTheme, { regions = [], labels = [], ringed }: Plane): Plugin<'scatter'> {
  return {
    id: 'backdrop',
    beforeDatasetsDraw({ ctx, scales }) {
      ctx.save();
      for (const { corners, colour } of regions) {
        ctx.beginPath();
        for (const { x, y } of corners)
          ctx.lineTo(scales.x.getPixelForValue(x), scales.y.getPixelForValue(y));
        ctx.closePath();
        ctx.fillStyle = faded(colour, 0.16);
        ctx.strokeStyle = faded(colour, 0.5);
        ctx.fill();
        ctx.stroke();
      }
      ctx.restore();
    },
    afterDatasetsDraw({ ctx, scales }) {
      ctx.save();
      Object.assign(ctx, {
        fillStyle: theme.text,
        strokeStyle: theme.text,
        lineWidth: 2,
        font: `12px ${theme.font}`,
      });
      Object.assign(ctx, { textAlign: 'center', textBaseline: 'middle' });
      for (const { x, y, text } of labels)
        ctx.fillText(text, scales.x.getPixelForValue(x), scales.y.getPixelForValue(y));
      ctx.beginPath();
      if (ringed)
        ctx.arc(scales.x.getPixelForValue(ringed.x), scales.y.getPixelForValue(ringed.y), 8, 0, 2 * Math.PI);
      ctx.stroke();
      ctx.restore();
    },
  };
}

export function planeChart(theme: ChartTheme, plane: Plane): ChartConfiguration<'scatter'> {
  const { categories, colours, axes, points, onPick } = plane;
  const grouped = categories.map((_, category) => points.filter(({ label }) => label === category));
  const scale = ({ name, min, max }: Axis) => ({
    min,
    max,
    display: name !== '',
    grid: { display: false },
    ticks: { includeBounds: false, maxTicksLimit: 6, maxRotation: 0 },
    title: { display: true, text: shortened(name, 28) },
  });
  return {
    type: 'scatter',
    data: {
      datasets: grouped.map((data, category) => ({
        label: shortened(categories[category], 24),
        data,
        backgroundColor: faded(colours[category], 0.85),
        borderWidth: 0,
        pointStyle: shapes[category % shapes.length],
        pointRadius: points.length > 150 ? 3 : 4.5,
      })),
    },
    options: {
      scales: { x: scale(axes[0]), y: scale(axes[1]) },
      interaction: { mode: 'nearest', intersect: false },
      onClick: (_, [hit]) => hit && onPick?.(grouped[hit.datasetIndex][hit.index]),
      plugins: {
        legend: {
          display: categories.length <= MOST_IN_LEGEND,
          labels: { usePointStyle: true },
          onClick: () => undefined,
        },
        tooltip: { callbacks: { label: ({ datasetIndex }) => categories[datasetIndex] } },
      },
    },
    plugins: [backdrop(theme, plane)],
  };
}

/** How each category's points fall among the regions. */
export function regionFigures({ categories, points }: Picture, equations: Equation[]): Figures {
  const winners = points.map((point) => indexOfLargest(scoresAt(equations, point)));
  const rows = categories.map((name, category) => {
    const own = winners.filter((_, at) => points[at].label === category);
    const inside = winners.filter((winner) => winner === category).length;
    return [name, ...[own.length, own.filter((winner) => winner === category).length, inside].map(count)];
  });
  return { columns: ['Category', 'Its points', 'Of those, in its region', 'All points in its region'], rows };
}

/** Each point's category and its value for each of `columns`. */
export function pointFigures(
  { categories, points }: Picture,
  columns: string[],
  valuesOf: (point: Point) => number[],
): Figures {
  return {
    columns: ['Category', ...columns],
    rows: points.map((point) => [categories[point.label], ...valuesOf(point).map((value) => figure(value))]),
  };
}
