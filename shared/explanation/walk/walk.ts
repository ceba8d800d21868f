import type { Workspace } from '../../kernel/workspace';
import { fitModels } from '../../model/fit';
import { methods, type Model } from '../../model/model';
import { predictScores } from '../../model/predict';
import { classTotals, type Training } from '../../model/training';
import { Problem } from '../../problem';
import { seededRandom } from '../../random/random';
import type { NumberColumn } from '../../table/column';
import { gradientAscent } from './ascent';
import type { Axis, Equation, Picture } from './picture';
import { placeRows, sampleRows, tellingColumns } from './plane';

export interface WalkInput {
  training: Training;
  penalty: number;
  /** What the person chose. Whatever is missing or unknown is chosen for them. */
  categories: string[];
  columns: string[];
}

export interface Walk {
  picture: Picture;
  frames: { step: number; logLikelihood: number; equations: Equation[] }[];
  /** The same plane with every category, where there are more than the picture's. */
  whole: Picture | null;
  choices: { categories: string[]; columns: string[] };
}

/** Keeps the small models finite where a sample happens to separate perfectly. */
const LEAST_PENALTY = 0.01;
const MARGIN = 0.04;

function axisOf(name: string, values: Float64Array): Axis {
  const [min, max] = [Math.min(...values), Math.max(...values)];
  const room = (max - min) * MARGIN || Math.abs(min) * MARGIN || 1;
  return { name, min: min - room, max: max + room };
}

/** Read off the model's scores at three corners of the plane. */
function equationsOf(workspace: Workspace, model: Model, [across, up]: [Axis, Axis]): Equation[] {
  const corners: NumberColumn[] = [
    { kind: 'number', name: across.name, values: Float64Array.of(across.min, across.max, across.min) },
    { kind: 'number', name: up.name, values: Float64Array.of(up.min, up.min, up.max) },
  ];
  const scores = predictScores(workspace, model, corners);
  return model.classes.map((_, category) => {
    const [corner, right, top] = [0, 1, 2].map((at) => scores[at * model.classes.length + category]);
    const [x, y] = [(right - corner) / (across.max - across.min), (top - corner) / (up.max - up.min)];
    return { start: corner - x * across.min - y * up.min, x, y };
  });
}

function draw(workspace: Workspace, input: WalkInput, categories: string[], chosen: NumberColumn[]) {
  const sample = sampleRows(input.training, categories, chosen);
  if (sample.classes.length < 2)
    throw new Problem(
      'no-picture',
      'Fewer than two of these categories have both columns filled in. Choose others.',
    );
  const { basis, columns } = placeRows(workspace, sample, chosen);
  // The picture's equations are planes.
  const training = { ...sample, columns, rows: sample.rows.map((_, at) => at), mainEffectsOnly: true };
  const [multinomial, oneVsRest] = fitModels(workspace, training, {
    methods,
    penalty: Math.max(input.penalty, LEAST_PENALTY),
  });

  const random = seededRandom(2);
  const [xs, ys] = [columns[0].values, columns.at(1)?.values ?? columns[0].values.map(() => random())];
  const axes: [Axis, Axis] = [axisOf(columns[0].name, xs), axisOf(columns.at(1)?.name ?? '', ys)];
  const picture: Picture = {
    categories: sample.classes,
    basis,
    axes,
    points: Array.from(sample.rows, (row, at) => ({ x: xs[at], y: ys[at], label: sample.labels[at], row })),
    equations: {
      multinomial: equationsOf(workspace, multinomial, axes),
      oneVsRest: equationsOf(workspace, oneVsRest, axes),
    },
  };
  return { picture, training, multinomial };
}

export function walkThrough(workspace: Workspace, input: WalkInput): Walk {
  const { training } = input;
  const totals = classTotals(training, training.weights);
  const commonest = [...training.classes.keys()]
    .sort((a, b) => totals[b] - totals[a])
    .slice(0, 3)
    .sort((a, b) => a - b);
  const wanted = input.categories.filter((name) => training.classes.includes(name));
  const categories = [...new Set([...wanted, ...commonest.map((index) => training.classes[index])])].slice(
    0,
    3,
  );

  const numbers = training.columns.filter((column) => column.kind === 'number');
  const named = input.columns.flatMap((name) => numbers.filter((column) => column.name === name));
  const chosen =
    numbers.length >= 2
      ? [...new Set([...named, ...tellingColumns(numbers, sampleRows(training, categories, []))])].slice(0, 2)
      : numbers.filter(() => training.columns.length === 1);

  const { picture, ...small } = draw(workspace, input, categories, chosen);
  return {
    picture,
    frames: gradientAscent(workspace, small.training, small.multinomial).map(({ model, ...frame }) => ({
      ...frame,
      equations: equationsOf(workspace, model, picture.axes),
    })),
    whole: training.classes.length > 3 ? draw(workspace, input, training.classes, chosen).picture : null,
    choices: {
      categories: training.classes,
      columns: numbers.length >= 2 ? numbers.map(({ name }) => name) : [],
    },
  };
}
