/** Settles, from the training rows alone, what part the meaning of each text column takes in a fit. */
import type { Workspace } from '../../kernel/workspace';
import { knowsLanguage } from '../../likeness/language';
import { sharedArray } from '../../table/shared-arrays';
import type { TextColumn } from '../../table/column';
import { isTextAlone } from '../../terms/words/words';
import { subsample } from '../subsample';
import type { Pull, Texts, WeightedTraining } from '../training';
import { evidenceOf } from './evidence';
import { meaningColumns, requireRead, textsIn } from './needed';

/** Two numbers are soon known well enough. */
const MOST_ROWS = 2500;
/** Of a text's squared length. With less, meaning is left out; words always keep some, for reasons that can be read. */
const [LEAST_SHARE, MOST_SHARE] = [0.2, 0.75];
/** In a language that the encoder does not know, what little it finds does not carry over to rows of another kind. */
const LEAST_SHARE_IF_FOREIGN = 0.7;
/** Of meaning's strength: how far out towards the centres the penalty pulls. Unlabelled rows make those surer. */
const [PULL, PULL_WITH_UNLABELLED] = [0.5, 0.9];
const DESCRIPTION_WEIGHT = 2;

/** The column with a further row for each description. It is kept, so that its texts are cut into words only once. */
function withDescriptionCells(workspace: Workspace, column: TextColumn, texts: Texts): TextColumn {
  const made = workspace.remember(texts.descriptions, () => new WeakMap<TextColumn, TextColumn>());
  const kept = made.get(column);
  if (kept) return kept;
  const { codes, levels } = column;
  const longer = sharedArray(Int32Array, codes.length + texts.descriptions.length);
  longer.set(codes);
  texts.descriptions.forEach((_, at) => (longer[codes.length + at] = levels.length + at));
  const described = { ...column, codes: longer, levels: levels.concat(texts.descriptions) };
  made.set(column, described);
  return described;
}

/** Where rows are nothing but text, a category's description can stand as one of its rows. */
function withDescriptionRows(
  workspace: Workspace,
  training: WeightedTraining,
  texts: Texts,
): WeightedTraining {
  const columns = training.columns as TextColumn[];
  const described = [...texts.descriptions.keys()].filter((category) => texts.descriptions[category] !== '');
  const { rows, labels, weights, groups } = training;
  return {
    ...training,
    columns: columns.map((column) => withDescriptionCells(workspace, column, texts)),
    rows: Int32Array.from([...rows, ...described.map((category) => columns[0].codes.length + category)]),
    labels: Int32Array.from([...labels, ...described]),
    weights: Float64Array.from([...weights, ...described.map(() => DESCRIPTION_WEIGHT)]),
    groups: groups && Int32Array.from([...groups, ...described.map(() => -1)]),
  };
}

export function withMeaning(
  workspace: Workspace,
  training: WeightedTraining,
  seed: number,
): WeightedTraining {
  const { texts } = training;
  const columns = meaningColumns(training);
  if (!texts || columns.length === 0 || workspace.meanings.length === 0 || training.classes.length < 2)
    return training;
  requireRead(workspace.meanings[0], training);
  // Not one text has been read, so all are blank.
  if (workspace.meanings[0].count === 0) return training;

  const sampleShare = MOST_ROWS / training.rows.length;
  const sample = sampleShare < 0.8 ? subsample(training, sampleShare, seed) : training;
  const unlabelledShare = texts.unlabelled.length / (texts.unlabelled.length + training.rows.length);
  const pull = (PULL + unlabelledShare * (PULL_WITH_UNLABELLED - PULL)) / columns.length;
  const meaningShares = new Map<string, number>();
  const pulls = new Map<string, Pull>();
  for (const column of columns) {
    const { meaning, words, added } = evidenceOf(workspace, sample, column, { ...texts, seed });
    const share = meaning / (meaning + words);
    const isKnown = knowsLanguage(
      workspace.meanings[0].encoder,
      textsIn([column], [sample.rows, texts.unlabelled]),
    );
    if (!(share >= (isKnown ? LEAST_SHARE : LEAST_SHARE_IF_FOREIGN))) continue;
    meaningShares.set(column.name, Math.min(share, MOST_SHARE));
    pulls.set(column.name, { strength: pull * meaning, added });
  }
  if (pulls.size === 0) return training;
  const weighed = { ...training, meaningShares, pulls };
  return isTextAlone(training.columns) ? withDescriptionRows(workspace, weighed, texts) : weighed;
}
