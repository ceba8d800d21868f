/** What one text column's rows, the categories' descriptions and the unlabelled rows say, before the solver starts. */
import type { Workspace } from '../../kernel/workspace';
import { vectorsOf } from '../../meaning/meanings';
import { seededRandom } from '../../random/random';
import { sum } from '../../sum';
import type { TextColumn } from '../../table/column';
import { designMatrix } from '../../terms/matrix';
import type { Term } from '../../terms/shapes';
import { Lexicon } from '../../terms/words/lexicon';
import { learnWords } from '../../terms/words/vocabulary';
import { deal, type Portion, unitsOf, weightsWithout } from '../deal';
import { classTotals, type WeightedTraining } from '../training';
import { Centres } from './centres';
import { type Likenesses, type Strengths, strengthsOf } from './weigh';

const FOLDS = 5;
const ENOUGH_HELD_OUT = 500;
/** In a centre, as so many labelled rows. */
const DESCRIPTION_WEIGHT = 1.5;
const UNLABELLED_WEIGHT = 0.5;
const UNLABELLED_ROUNDS = 2;
/** An unlabelled row is shared among the centres as if meaning were this many times as telling as it is. */
const SHARPNESS = 3;
/** One that is further from every centre than all but this share of held-out rows is from theirs may be of no category. */
const STRAY_SHARE = 0.2;

export interface Evidence extends Strengths {
  /** A vector's size × classes: what descriptions and unlabelled rows add to the sums of the labelled rows. */
  added: Float64Array;
}

function centresBy(
  workspace: Workspace,
  term: Term,
  column: TextColumn,
  rows: Int32Array,
  classCount: number,
) {
  const design = { columns: [{ name: column.name, kind: column.kind }], axes: [], terms: [term] };
  return new Centres(workspace, designMatrix(workspace, design, [column], rows), classCount);
}

function foldsOf(training: WeightedTraining, seed: number): Portion[] {
  const population = { training, groups: training.groups, counted: false };
  const units = unitsOf(population);
  const count = Math.min(FOLDS, units.sizes.length);
  if (count < 2) return [];
  const folds = deal(population, units, new Array<number>(count).fill(1), seededRandom(seed));
  return folds.slice(0, Math.ceil((ENOUGH_HELD_OUT * count) / training.rows.length));
}

function sumByLabel(centres: Centres, to: Float64Array, labels: Int32Array, weights: Float64Array): void {
  centres.sum(to, (amounts) =>
    labels.forEach((label, at) => (amounts[at * centres.width + label] = weights[at])),
  );
}

function addTo(sums: Float64Array, added: Float64Array): void {
  for (let at = 0; at < added.length; at++) sums[at] += added[at];
}

function heldOutLikenesses(
  training: WeightedTraining,
  folds: Portion[],
  by: { meaning: Centres; words: Centres },
  described: Float64Array,
): Likenesses {
  const classCount = training.classes.length;
  const { width } = by.meaning;
  const room = () => new Float32Array(classCount * sum(folds.map(({ positions }) => positions.length)));
  const all: Likenesses = {
    classCount,
    meaning: room(),
    words: room(),
    logTotals: room(),
    labels: [],
    weights: [],
  };
  const sums = { meaning: by.meaning.vector(), words: by.words.vector() };
  for (const fold of folds) {
    const others = weightsWithout(training, fold);
    const logTotals = classTotals(training, others).map(Math.log);
    sumByLabel(by.meaning, sums.meaning, training.labels, others);
    sumByLabel(by.words, sums.words, training.labels, others);
    addTo(sums.meaning, described);
    const [meaning, words] = [by.meaning.likeness(sums.meaning), by.words.likeness(sums.words)];
    fold.positions.forEach((at, place) => {
      if (!(logTotals[training.labels[at]] > -Infinity)) return;
      const first = all.labels.length * classCount;
      all.meaning.set(meaning.subarray(at * width, at * width + classCount), first);
      all.words.set(words.subarray(at * width, at * width + classCount), first);
      all.logTotals.set(logTotals, first);
      all.labels.push(training.labels[at]);
      all.weights.push(fold.weights[place]);
    });
  }
  return all;
}

function strayLine({ classCount, meaning, labels }: Likenesses): number {
  const own = Float32Array.from(labels, (label, row) => meaning[row * classCount + label]).sort();
  return own[Math.floor(STRAY_SHARE * own.length)] ?? 0;
}

/** Soft k-means from the labelled rows' sums. Gives what the unlabelled rows add to those. */
function unlabelledSums(
  centres: Centres,
  rows: number,
  known: Float64Array,
  strength: number,
  stray: number,
) {
  const { width } = centres;
  const [sums, added] = [centres.vector(), centres.vector()];
  for (let round = 0; round < UNLABELLED_ROUNDS; round++) {
    sums.set(known);
    addTo(sums, added);
    const shares = centres.likeness(sums).slice(0, rows * width);
    for (let line = 0; line < shares.length; line += width) {
      const row = shares.subarray(line, line + width);
      const nearest = row.reduce((most, likeness) => Math.max(most, likeness));
      for (let at = 0; at < width; at++) row[at] = Math.exp(SHARPNESS * strength * (row[at] - nearest));
      const factor = nearest > Math.max(0, stray) ? UNLABELLED_WEIGHT / sum(row) : 0;
      for (let at = 0; at < width; at++) row[at] *= factor;
    }
    centres.sum(added, (amounts) => amounts.set(shares));
  }
  return added;
}

export function evidenceOf(
  workspace: Workspace,
  training: WeightedTraining,
  column: TextColumn,
  { descriptions, unlabelled, seed }: { descriptions: string[]; unlabelled: Int32Array; seed: number },
): Evidence {
  const { rows, labels, weights, classes } = training;
  const [meanings] = workspace.meanings;
  const { encoder, size } = meanings;
  const term: Term = { shape: 'meaning', columns: [column.name], encoder, size, length: 1 };
  const wordsTerm = learnWords(Lexicon.of(workspace), column, rows, weights, 1);
  return workspace.scoped(() => {
    const meaning = centresBy(workspace, term, column, rows, classes.length);
    const words = centresBy(workspace, wordsTerm, column, rows, classes.length);
    const { width } = meaning;
    const placeOf = (feature: number, category: number) => (1 + feature) * width + category;

    const added = meaning.vector();
    vectorsOf(meanings, descriptions).values.forEach((value, at) => {
      added[placeOf(at % size, Math.floor(at / size))] = DESCRIPTION_WEIGHT * value;
    });
    const likenesses = heldOutLikenesses(training, foldsOf(training, seed), { meaning, words }, added);
    const strengths = strengthsOf(likenesses);

    if (unlabelled.length > 0 && strengths.meaning > strengths.words) {
      const known = meaning.vector();
      sumByLabel(meaning, known, labels, weights);
      addTo(known, added);
      const others = centresBy(workspace, term, column, unlabelled, classes.length);
      addTo(
        added,
        unlabelledSums(others, unlabelled.length, known, strengths.meaning, strayLine(likenesses)),
      );
    }
    const byClass = (_: number, at: number) =>
      added[placeOf(Math.floor(at / classes.length), at % classes.length)];
    return { ...strengths, added: new Float64Array(size * classes.length).map(byClass) };
  });
}
