/** Gives rows their answers a stretch at a time, so that all rows' probabilities never exist at once. */
import { upTo } from '../../arrays/positions';
import { type Decide, decider } from '../../evaluation/decision';
import { byCategory, type Categories } from '../../fits/recoding';
import type { Workspace } from '../../kernel/workspace';
import type { Model } from '../../model/model';
import { predictProbabilities } from '../../model/predict';
import { chanceOfSet, decideSet, setFinder, type Sets, singletons } from '../../model/sets';
import type { Note } from '../../note';
import type { Column } from '../../table/column';
import { sharedArray } from '../../table/shared-arrays';
import { TextIndex } from '../../table/text-index';
import { seenRows } from '../../matching/seen-rows';
import type { RetestedKinds } from '../promise/retested-kinds';
import { driftNotes } from './drift';
import { RowNotes } from './row-notes';

/** All that scoring needs, as plain data for the thread that does it. */
export interface Scoring {
  model: Model;
  categories: Categories;
  columns: Column[];
  rowCount: number;
  /** Whether these are the project's own rows, of which `trainedRows` are some. */
  isOwn: boolean;
  trainedRows: Int32Array;
  /** Given for a file with labels, to find the rows that it repeats. */
  trainedColumns: Column[] | null;
  isWeighted: boolean;
  /** The model's columns that the file lacks, and that stand here as blanks. */
  absent: string[];
}

/** By row. */
export interface Answers {
  /** Indexes the categories' names. Where a row can have several, this is the likeliest, and `codes` index `sets`. */
  predicted: Int32Array;
  several?: { codes: Int32Array; sets: Sets };
  confidence: Float64Array;
  /** Indexes `notes`, whose first is the empty one. */
  noteCodes: Int32Array;
  notes: string[];
}

/** Whether the project still has every category of the row's answer. */
export const stillExists = ({ exists }: Categories, { predicted, several }: Answers, row: number): boolean =>
  several ? several.sets[several.codes[row]].every((member) => exists[member]) : exists[predicted[row]];

export interface Scored extends Answers {
  /** For a file with labels: see `seenRows`. */
  seen: Uint8Array | null;
  drift: Note[];
}

const STRETCH_VALUES = 1_000_000;

/** All the rows, some at a time. */
export function* stretchesOf({ rowCount, model, columns }: Scoring): Generator<Int32Array> {
  const step = Math.ceil(STRETCH_VALUES / (model.classes.length + columns.length));
  for (let start = 0; start < rowCount; start += step)
    yield new Int32Array(Math.min(step, rowCount - start)).map((_, at) => start + at);
}

/** Rows × the current categories. */
export const probabilitiesFor = (workspace: Workspace, scoring: Scoring, rows: Int32Array): Float64Array =>
  byCategory(predictProbabilities(workspace, scoring.model, scoring.columns, rows), scoring.categories);

/** The rows that the model did not learn from. */
export function newRowsOf({ rowCount, isOwn, trainedRows }: Scoring): Int32Array {
  const isTrained = new Uint8Array(rowCount);
  if (isOwn) for (const row of trainedRows) isTrained[row] = 1;
  return upTo(rowCount).filter((row) => isTrained[row] === 0);
}

export class Scorer {
  readonly answers: Answers;
  /** Hears the probabilities of each stretch. */
  onScored?: (rows: Int32Array, probabilities: Float64Array) => void;
  private readonly decide: Decide;
  private readonly giveSet?: (row: number, probabilities: Float64Array) => void;
  private readonly rowNotes: RowNotes;
  private readonly notes = new TextIndex();
  private readonly isTrained: Uint8Array;
  private done = 0;

  constructor(
    private readonly workspace: Workspace,
    private readonly scoring: Scoring,
    private readonly onProgress: (share: number) => void = () => undefined,
  ) {
    const { model, categories, columns, rowCount } = scoring;
    this.answers = {
      predicted: sharedArray(Int32Array, rowCount),
      ...(categories.several && {
        several: { codes: sharedArray(Int32Array, rowCount), sets: singletons(categories.names.length) },
      }),
      confidence: sharedArray(Float64Array, rowCount),
      noteCodes: sharedArray(Int32Array, rowCount),
      notes: [''],
    };
    this.decide = decider(categories.rule, categories.names.length);
    const { several, confidence } = this.answers;
    if (several && categories.several) {
      const [{ threshold }, placeOf] = [categories.several, setFinder(several.sets)];
      this.giveSet = (row, probabilities) => {
        const members = decideSet(probabilities, categories.names, threshold);
        several.codes[row] = placeOf(members);
        confidence[row] = chanceOfSet(probabilities, members);
      };
    }
    this.rowNotes = new RowNotes(workspace, model.design, columns);
    this.isTrained = new Uint8Array(rowCount);
    if (scoring.isOwn) for (const row of scoring.trainedRows) this.isTrained[row] = 1;
  }

  /** Fills in the rows' `answers`, and gives those rows × categories of probabilities. */
  score(rows: Int32Array): Float64Array {
    const { predicted, confidence, noteCodes, notes } = this.answers;
    const { categories } = this.scoring;
    const { names } = categories;
    const probabilities = probabilitiesFor(this.workspace, this.scoring, rows);
    this.onScored?.(rows, probabilities);
    for (let at = 0, offset = 0; at < rows.length; at++, offset += names.length) {
      const row = rows[at];
      const category = this.decide(probabilities, offset);
      predicted[row] = category;
      confidence[row] = probabilities[offset + category];
      this.giveSet?.(row, probabilities.subarray(offset, offset + names.length));
      const odd = this.rowNotes.textOf(row, this.isTrained[row] === 0);
      const note = stillExists(categories, this.answers, row)
        ? odd
        : `The predicted category no longer exists. ${odd}`.trim();
      noteCodes[row] = note === '' ? 0 : this.notes.codeOf(note) + 1;
      if (noteCodes[row] === notes.length) notes.push(note);
    }
    this.done += rows.length;
    this.onProgress(this.done / this.scoring.rowCount);
    return probabilities;
  }

  stretches(): Generator<Int32Array> {
    return stretchesOf(this.scoring);
  }

  /** Once every row has been scored. */
  finish({ untested }: Pick<RetestedKinds, 'untested'>): Scored {
    const { model, columns, rowCount, trainedRows, trainedColumns, isWeighted, absent } = this.scoring;
    const rows = newRowsOf(this.scoring);
    const { counts } = this.rowNotes;
    return {
      ...this.answers,
      seen: trainedColumns && seenRows({ columns: trainedColumns, rows: trainedRows }, columns, rowCount),
      drift: driftNotes({
        design: model.design,
        columns,
        rows,
        counts,
        untested,
        trainingRows: trainedRows.length,
        absent,
        isWeighted,
      }),
    };
  }
}
