/**
 * A combination as a table of bands. A cell holds the model's mean probability for the real rows that stand in it,
 * so nothing is drawn where there are none.
 */
import { bandCellsOf, cellSums, crossedBands } from '../../effects/bands';
import { binsOf, contrasted, effectScores } from '../../effects/effects';
import { type Input, readingOf } from '../../effects/inputs';
import type { Interaction } from '../../effects/interactions';
import { meanSquare } from '../../effects/purify';
import { contrastTowards } from '../../effects/pushes';
import { byCategory } from '../../fits/recoding';
import type { Workspace } from '../../kernel/workspace';
import { predictProbabilities } from '../../model/predict';
import { classesAt, type WeightedTraining } from '../../model/training';
import { sum } from '../../sum';
import { binCountOf, isOrdered } from '../../terms/axis';
import { type Drawing, labelledRows } from '../drawing';
import { type BandName, drawnBands } from './band-names';
import { type Peak, peakOf } from './peak';

const MOST_ROWS = 12_000;
const MOST_VALUES = 5e6;
/** For each axis of a pair and of a triple. */
const MOST_BANDS = [
  [6, 5],
  [5, 3, 2],
];
const LEAST_SHARE_OF_A_BAND = 0.02;
/** A further band must explain this share of the variance. */
const LEAST_GAIN = 0.005;
export const FEWEST_IN_A_CELL = 10;

export interface PictureCell {
  rows: number;
  /** The model's mean probability of the category, and the share of the rows that are labelled with it. */
  predicted: number;
  observed: number;
  /** The mean of the pure interaction, in log odds. */
  interaction: number;
}

export interface CombinationPicture {
  /** The first runs across, and the others down. */
  inputs: Pick<Input, 'column' | 'reads'>[];
  category: string;
  /** How much of a row's probability moves without the interaction, on average. */
  shift: number;
  peak: Peak;
  across: BandName[];
  /** A line has a band of each of the other inputs. A cell with too few rows is null. */
  lines: { bands: BandName[]; cells: (PictureCell | null)[] }[];
}

/** A cell's opacity. The likeliest cell is the darkest, but never too dark for its figure. */
export function shadeOf({ lines }: CombinationPicture, share: number): number {
  const highest = Math.max(...lines.flatMap(({ cells }) => cells.map((cell) => cell?.predicted ?? 0)));
  return 0.06 + (0.54 * share) / Math.max(highest, 0.1);
}

interface Rows {
  training: WeightedTraining;
  bins: Uint8Array[];
  /** Rows × categories. */
  probabilities: Float64Array;
}

/** The design's axes for an effect's inputs. The finest number comes first, to run across. */
function axesOf({ model, overview }: Drawing, effect: number): number[] {
  const { axes } = model.design;
  const { inputs, sets } = overview.effects;
  const fineness = (at: number) => binCountOf(axes[at]) + (isOrdered(axes[at]) ? 1 : 0);
  return sets[effect]
    .map((input) => {
      const { column, twins, reads } = inputs[input];
      const places = [column, ...twins].map((name) =>
        axes.findIndex((axis) => axis.column === name && readingOf(axis) === reads),
      );
      return Math.max(0, ...places.filter((place) => place >= 0).slice(0, 1));
    })
    .sort((a, b) => fineness(b) - fineness(a));
}

function pictureOf(
  drawing: Drawing,
  rows: Rows,
  { effect, shift }: Interaction,
  category: number,
  scores: Float64Array[],
): CombinationPicture | null {
  const { training, probabilities } = rows;
  const { weights, classes } = training;
  const places = axesOf(drawing, effect);
  const axes = places.map((place) => drawing.model.design.axes[place]);
  const bins = places.map((place) => rows.bins[place]);

  // Cuts fall where the interaction changes, and to a lesser degree where the main effects do.
  const mains = drawing.overview.effects.sets[effect];
  const values = scores[effect].map((pure, row) => pure + sum(mains.map((input) => scores[input][row])) / 3);
  const joint = { values, width: 1, weights };
  const leastWeight = Math.max(2 * FEWEST_IN_A_CELL, LEAST_SHARE_OF_A_BAND * sum(weights));
  const leastGain = LEAST_GAIN * weights.length * meanSquare(joint);
  const limits = MOST_BANDS[axes.length - 2].map((most) => ({ most, leastWeight, leastGain }));
  const bands = crossedBands(axes, bins, joint, limits, 2 * axes.length);

  const figures = new Float64Array(3 * weights.length);
  weights.forEach((_, row) =>
    figures.set(
      [
        probabilities[row * classes.length + category],
        Number(classesAt(training, row).includes(category)),
        scores[effect][row],
      ],
      3 * row,
    ),
  );
  const sums = cellSums(bandCellsOf(weights.length, bins, bands), { values: figures, width: 3, weights });
  function sumsAt(names: BandName[]): Float64Array {
    const cell = names.reduce((index, { band }, axis) => index * bands[axis].count + band, 0);
    return sums.subarray(4 * cell, 4 * cell + 4);
  }
  function cellAt(names: BandName[]): PictureCell | null {
    const [total, predicted, observed, interaction] = sumsAt(names);
    if (total < FEWEST_IN_A_CELL) return null;
    return {
      rows: total,
      predicted: predicted / total,
      observed: observed / total,
      interaction: interaction / total,
    };
  }

  const named = axes.flatMap((axis, at) => {
    const column = training.columns.find(({ name }) => name === axis.column);
    const renamed = drawing.renamed.get(axis.column);
    return column
      ? [drawnBands({ axis, bands: bands[at], bins: bins[at], column, rows: training.rows, renamed })]
      : [];
  });
  const peak = peakOf(named, sumsAt, FEWEST_IN_A_CELL);
  if (!peak) return null;
  const [across, down, outer] = named;
  const lines =
    axes.length > 2 ? outer.flatMap((last) => down.map((own) => [own, last])) : down.map((own) => [own]);
  return {
    inputs: axes.map((axis) => ({ column: axis.column, reads: readingOf(axis) })),
    category: classes[category],
    shift,
    peak,
    across,
    lines: lines
      .map((names) => ({ bands: names, cells: across.map((first) => cellAt([first, ...names])) }))
      .filter(({ cells }) => cells.some((cell) => cell !== null)),
  };
}

/** One for each combination that matters, strongest first. */
export function combinationPictures(workspace: Workspace, drawing: Drawing): CombinationPicture[] {
  const { model, overview, ofClass, sought } = drawing;
  const { effects, interactions } = overview;
  if (interactions.length === 0) return [];
  const training = labelledRows(drawing, Math.min(MOST_ROWS, MOST_VALUES / effects.sets.length));
  const { columns, classes } = training;
  const byClass = predictProbabilities(workspace, model, columns, training.rows);
  const rows = {
    training,
    bins: binsOf(workspace, model.design, columns, training.rows),
    probabilities: byCategory(byClass, { names: classes, ofClass }),
  };
  const pictures: (CombinationPicture | null)[] = [];
  const categoryOf = ({ moved }: Interaction) => sought ?? ofClass[moved];
  for (const category of new Set(interactions.map(categoryOf))) {
    const contrast = contrastTowards(model, effects, (index) => ofClass[index] === category);
    const scores = effectScores(workspace, contrasted(model, effects, contrast), columns, training.rows);
    interactions.forEach((interaction, at) => {
      if (categoryOf(interaction) === category)
        pictures[at] = pictureOf(drawing, rows, interaction, category, scores);
    });
  }
  return pictures.filter((picture) => picture !== null);
}
