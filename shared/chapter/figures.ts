/** The chapter's figures, as Word's own charts: they stay sharp, take any script, and can be restyled there. */
import type { ChartMarkerShape, ChartRunOptions } from 'docx/charts';
import { clamp } from '../clamp';
import { categoryToShow } from '../study/print/headline';
import { adjustedName, oddsPhrase, plottedLines, readableEffect } from '../study/print/lines';
import { predictionName } from '../study/print/show-sections';
import type { StudyResult } from '../study/result';
import type { Prediction } from '../study/show/result';
import { count, quoted, shortened } from '../words/format';

export interface Figure {
  title: string;
  note: string;
  chart: ChartRunOptions;
}

/** In pixels. */
export const FIGURE_SIZE = { width: 600, height: 340 };
/** The height that each letter of a slanted name takes from the plot. */
const SLANTED_LETTER = 4;

const [MOST_EQUATIONS, MOST_LINES, MOST_CATEGORIES] = [4, 10, 3];
/** A ratio further from 1 than this is drawn at the edge. */
const FURTHEST = Math.log(999.9);

/** Ratios within this factor of 1 would huddle on an axis of powers of ten. */
const WIDEST_PLAIN = 5;

/** Told apart in grey, too. */
const colours = ['1F4E79', 'C55A11', '2E7D5B', '7B4FA0', '555555'];
const shapes: ChartMarkerShape[] = ['circle', 'square', 'triangle', 'diamond'];

/** One for each equation, unless there are many. */
export function oddsFigures(study: StudyResult): Figure[] {
  const all = plottedLines(study);
  const classes = [...new Set(all.map((line) => line.class))];
  return (classes.length > MOST_EQUATIONS ? [] : classes).map((name) => {
    const own = all.filter((line) => line.class === name);
    const clearest = new Set([...own].sort((a, b) => b.wald - a.wald).slice(0, MOST_LINES));
    const effects = own
      .filter((line) => clearest.has(line))
      .map((line) => ({ line, ...readableEffect(study, line) }));
    const ratios = (part: 'low' | 'estimate' | 'high') =>
      effects.map((effect) => Math.exp(clamp(effect[part], -FURTHEST, FURTHEST)));
    const [low, middle, high] = [ratios('low'), ratios('estimate'), ratios('high')];
    const [least, most] = [Math.min(1, ...low), Math.max(1, ...high)];
    const isLogarithmic = most > WIDEST_PLAIN || least < 1 / WIDEST_PLAIN;
    const alone = (at: number, value: number) => effects.map((_, place) => (place === at ? value : null));
    const isCut = effects.some((effect) => effect.low < -FURTHEST || effect.high > FURTHEST);
    const names = effects.map(({ line, step }) => shortened(adjustedName(study, line, step), 48));
    const longest = Math.max(...names.map(({ length }) => length));
    return {
      title: `Adjusted odds ratios for ${oddsPhrase(study, name).replace('the odds of ', '')}`,
      note: [
        `Bars are 95% confidence intervals${isLogarithmic ? ', on a logarithmic scale' : ''}. The dashed line is no association.`,
        ...(isCut ? ['One that reaches the edge goes on beyond it.'] : []),
        ...(own.length > MOST_LINES
          ? [`The ${count(MOST_LINES)} clearest of ${count(own.length)} are drawn.`]
          : []),
      ].join(' '),
      chart: {
        type: 'line',
        transformation: { ...FIGURE_SIZE, height: FIGURE_SIZE.height + SLANTED_LETTER * longest },
        categories: names,
        // A series for each point, since Word joins the points of one series.
        series: [
          {
            name: 'No association',
            values: effects.map(() => 1),
            markers: false,
            color: colours[4],
            line: { width: 0.75, dash: 'dash' as const },
          },
          ...names.map((name, at) => ({
            name,
            values: alone(at, middle[at]),
            color: colours[0],
            markers: { shape: shapes[0], size: 7 },
            errorBars: {
              type: 'custom' as const,
              minus: alone(at, middle[at] - low[at]),
              plus: alone(at, high[at] - middle[at]),
              line: { color: colours[0], width: 1.25 },
            },
          })),
        ],
        legend: false,
        categoryAxis: { crossesAt: 'minimum' },
        valueAxis: {
          title: 'Odds ratio',
          ...(isLogarithmic
            ? {
                logarithmicBase: 10,
                minimum: 10 ** Math.floor(Math.log10(least)),
                maximum: 10 ** Math.ceil(Math.log10(most)),
              }
            : { minimum: Math.max(0, Math.ceil(2 * least - 1) / 2), maximum: Math.floor(2 * most + 1) / 2 }),
        },
      },
    };
  });
}

export function predictionFigure(study: StudyResult, prediction: Prediction): Figure {
  const { column, kind, across, points } = prediction;
  const { classes } = study;
  const told = categoryToShow(study, prediction);
  const isAlone = across !== null || classes.length === 2 || classes.length > MOST_CATEGORIES;
  const runs = isAlone
    ? [...new Set(points.map(({ given }) => given))].map((given) => ({
        name: given === null ? classes[told] : `${across}: ${given}`,
        category: told,
        own: points.filter((point) => point.given === given),
      }))
    : classes.map((name, category) => ({ name, category, own: points }));
  const labels = [...new Set(points.map(({ label }) => label))];
  const series = runs.map(({ name, category, own }, at) => {
    const placed = labels.map((label) => own.find((point) => point.label === label));
    const reach = (limit: 'low' | 'high') =>
      placed.map(
        (point) =>
          Math.abs((point?.[limit][category] ?? NaN) - (point?.probabilities[category] ?? NaN)) || null,
      );
    const color = colours[at % colours.length];
    return {
      placed,
      category,
      look: {
        name: shortened(name, 40),
        color,
        markers: { shape: shapes[at % shapes.length], size: 6 },
        line: { width: 1.5 },
      },
      bars: {
        type: 'custom' as const,
        minus: reach('low'),
        plus: reach('high'),
        line: { color, width: 0.75 },
      },
    };
  });
  const subject = isAlone ? `Probability of ${quoted(classes[told])}` : 'Probability';
  const highest = Math.max(
    ...runs.flatMap(({ own, category }) =>
      own.map(({ high, probabilities }) => high[category] || probabilities[category]),
    ),
  );
  const upright = {
    title: shortened(subject, 40),
    minimum: 0,
    maximum: Math.min(1, Math.floor(10 * highest + 1) / 10),
    numberFormat: '0%',
  };
  const legend = series.length > 1 && { position: 'bottom' as const };
  return {
    title: `Predicted ${subject.replace('P', 'p')} by ${predictionName(prediction)}`,
    note: 'Bars are 95% confidence intervals. The other predictors are as observed.',
    chart:
      kind === 'number'
        ? {
            type: 'scatter',
            lines: 'straight',
            series: series.map(({ placed, category, look, bars }) => ({
              ...look,
              points: placed.flatMap((point) =>
                point ? { x: Number(point.value), y: point.probabilities[category] } : [],
              ),
              yErrorBars: bars,
            })),
            xAxis: { title: shortened(column, 60), gridlines: false, crossesAt: 'minimum' },
            yAxis: { ...upright, crossesAt: 'minimum' },
            legend,
          }
        : {
            type: 'line',
            categories:
              kind === 'date'
                ? labels.map((label) => new Date(label))
                : labels.map((label) => shortened(label, 30)),
            series: series.map(({ placed, category, look, bars }) => ({
              ...look,
              values: placed.map((point) => point?.probabilities[category] ?? null),
              errorBars: bars,
            })),
            categoryAxis: { title: shortened(column, 60) },
            valueAxis: upright,
            legend,
          },
  };
}
