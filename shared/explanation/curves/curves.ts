/**
 * Each category's probability along one column: the whole model's mean prediction if rows had that value and kept all
 * their others. Beside it stand the categories' real shares among the rows that have about that value.
 */
import { clamp } from '../../clamp';
import { type Input, inputPhrase, type Reading } from '../../effects/inputs';
import { spreadPositions } from '../../effects/learned-rows';
import { byCategory } from '../../fits/recoding';
import type { Workspace } from '../../kernel/workspace';
import { predictProbabilities } from '../../model/predict';
import { classesAt, type WeightedTraining } from '../../model/training';
import { Problem } from '../../problem';
import { sum } from '../../sum';
import { type InputColumn, valuesOrCodes } from '../../table/column';
import { layoutOf } from '../../terms/design';
import { capitalised, quoted } from '../../words/format';
import { type Drawing, labelledRows } from '../drawing';
import { combinedInputs } from '../overview';
import { blurred, leewayOf } from './band';
import { type Course, courseOf, neighboursAlong } from './course';

const MOST_GROUPS = 12;
const FEWEST_IN_A_GROUP = 25;
/** The rows that are read, and of them those that are averaged over. Both are fewer where the model is large. */
const MOST_READ = { rows: 50_000, cells: 2e6 };
const MOST_AVERAGED = { rows: 1_000, cells: 2e6 };
const MOST_MARKS = 300;
/** A twin takes the median of its values in so many of the nearest rows. */
const ROWS_FOR_A_TWIN = 3;

export interface CurvesInput extends Drawing {
  column: string;
  reads: Reading;
}

export interface CurvePoint {
  x: number;
  /** By category, as are the ends of the 95% band. */
  shares: number[];
  low: number[];
  high: number[];
  /** How many rows stand near enough to bear on it. */
  rows: number;
}

export interface Curves
  extends Input, Pick<Course, 'scale' | 'levels' | 'rarerLevels'>, Pick<Drawing, 'sought'> {
  classes: string[];
  /** The inputs that it acts together with, in a combination that matters. */
  partners: Input[];
  predicted: CurvePoint[];
  observed: { x: number; shares: number[]; rows: number }[];
  /** Some single rows, with their class. */
  marks: { x: number; label: number }[];
}

function withCells(column: InputColumn, cellAt: (at: number) => number, length: number): InputColumn {
  if ('values' in column) return { ...column, values: new Float64Array(length).map((_, at) => cellAt(at)) };
  return { ...column, codes: new Int32Array(length).map((_, at) => cellAt(at)) };
}

/** Gives some of the rows, all moved to a place of the course. The column's twins go with it. */
function moverOf(training: WeightedTraining, course: Course, input: Input, rows: Int32Array) {
  const base = training.columns.map((column) =>
    withCells(column, (at) => valuesOrCodes(column)[rows[at]], rows.length),
  );
  const neighbours = neighboursAlong(course, training.weights);
  return (place: number): InputColumn[] =>
    base.map((column, at) => {
      if (column.name === input.column)
        return withCells(column, (row) => course.moved(valuesOrCodes(column)[row], place), rows.length);
      if (!input.twins.includes(column.name)) return column;
      const cells = valuesOrCodes(training.columns[at]);
      const near = neighbours(place, ROWS_FOR_A_TWIN, course.scale === 'category' ? 0 : Number.MAX_VALUE);
      const sorted = Float64Array.from(near, (position) => cells[training.rows[position]]).sort();
      return withCells(column, () => sorted[sorted.length >> 1], rows.length);
    });
}

/** Each category's share within groups of rows: those of one place, or of neighbouring ones where there are many. */
function observedAlong(training: WeightedTraining, { places, ofRow, scale }: Course) {
  const { weights, classes } = training;
  const [low, high] = [places[0], places[places.length - 1]];
  const inside = ofRow.filter((x) => x >= low && x <= high).sort();
  const count = clamp(Math.floor(inside.length / FEWEST_IN_A_GROUP), 2, MOST_GROUPS);
  const tops =
    scale === 'category' || places.length <= MOST_GROUPS
      ? places
      : Array.from({ length: count }, (_, at) => inside[Math.ceil(((at + 1) * inside.length) / count) - 1]);
  const groups = tops.map(() => ({ x: 0, rows: 0, shares: classes.map(() => 0) }));
  ofRow.forEach((x, at) => {
    if (!(x >= low && x <= high)) return;
    const group = groups[tops.findIndex((top) => x <= top)];
    group.x += weights[at] * x;
    group.rows += weights[at];
    for (const own of classesAt(training, at)) group.shares[own] += weights[at];
  });
  return groups
    .filter(({ rows }) => rows > 0)
    .map(({ x, rows, shares }) => ({
      x: scale === 'category' ? Math.round(x / rows) : x / rows,
      rows,
      shares: shares.map((share) => share / rows),
    }));
}

function predictedAlong(
  workspace: Workspace,
  drawing: Drawing,
  training: WeightedTraining,
  course: Course,
  input: Input,
): CurvePoint[] {
  const { model, ofClass } = drawing;
  const { classes, columns } = training;
  const predict = (cells: InputColumn[], rows?: Int32Array) =>
    byCategory(predictProbabilities(workspace, model, cells, rows), { names: classes, ofClass });
  const evidence = { training, course, probabilities: predict(columns, training.rows) };
  const leeway = leewayOf(workspace, model, evidence, [input.column, ...input.twins], ofClass);

  const size = Math.max(
    30,
    Math.min(MOST_AVERAGED.rows, MOST_AVERAGED.cells / course.places.length / breadthOf(drawing)),
  );
  const positions = spreadPositions(training.rows.length, size);
  const weights = Float64Array.from(positions, (at) => training.weights[at]);
  const total = sum(weights);
  const movedTo = moverOf(
    training,
    course,
    input,
    positions.map((at) => training.rows[at]),
  );
  const points = course.places.map((x, place) => {
    const probabilities = predict(movedTo(x));
    function mean(category: number, shift: number): number {
      const factor = Math.exp(shift);
      let weighted = 0;
      for (let row = 0; row < weights.length; row++) {
        const chance = probabilities[row * classes.length + category];
        weighted += (weights[row] * chance * factor) / (1 - chance + chance * factor);
      }
      return weighted / total;
    }
    const { rows, shifts } = leeway[place];
    return {
      x,
      rows,
      shares: shifts.map((_, category) => mean(category, 0)),
      low: shifts.map(([shift], category) => mean(category, shift)),
      high: shifts.map(([, shift], category) => mean(category, shift)),
    };
  });
  return blurred(points, leeway);
}

/** About what predicting one row costs, in cells. */
function breadthOf({ model }: Drawing): number {
  const cells = model.design.columns.map(({ kind }) => (kind === 'text' ? 100 : 1));
  return sum(cells) + model.classes.length + layoutOf(model.design).codeCount / 20;
}

/** The input that a column belongs to, seen from that column. */
function inputOf({ overview, column, reads }: CurvesInput): Input {
  const together = overview.effects.inputs
    .map((each) => [each.column, ...each.twins])
    .find((names) => names.includes(column));
  return { column, reads, twins: (together ?? []).filter((name) => name !== column) };
}

export function curvesOf(workspace: Workspace, drawing: CurvesInput): Curves {
  const input = inputOf(drawing);
  const column = drawing.training.columns.find(({ name }) => name === input.column);
  if (!column || column.kind === 'text' || (column.kind !== 'date' && input.reads !== 'value'))
    throw new Problem(
      'no-curve',
      `The model has no number, date or category column called ${quoted(input.column)}.`,
    );
  const training = labelledRows(
    drawing,
    Math.max(2000, Math.min(MOST_READ.rows, MOST_READ.cells / breadthOf(drawing))),
  );
  const course = courseOf(column, input.reads, training);
  const { scale, places, ofRow, rarerLevels } = course;
  if (places.length < 2)
    throw new Problem(
      'no-curve',
      `${capitalised(inputPhrase(input))} does not vary among the labelled rows, so it has no curve. Choose another column.`,
    );
  const isOwn = (other: Input) =>
    other.reads === input.reads && [other.column, ...other.twins].includes(input.column);
  const partners = combinedInputs(drawing.overview)
    .filter((inputs) => inputs.some(isOwn))
    .flat();
  const marked = scale === 'category' ? [] : [...spreadPositions(ofRow.length, MOST_MARKS)];
  return {
    ...input,
    scale,
    rarerLevels,
    levels: course.levels.map((level) => drawing.renamed.get(input.column)?.get(level) ?? level),
    classes: training.classes,
    sought: drawing.sought,
    partners: [...new Set(partners)].filter((other) => !isOwn(other)),
    predicted: predictedAlong(workspace, drawing, training, course, input),
    observed: observedAlong(training, course),
    marks: marked
      .flatMap((at) => classesAt(training, at).map((label) => ({ x: ofRow[at], label })))
      .filter(({ x }) => x >= places[0] && x <= places[places.length - 1]),
  };
}
