/** Refuses a fit that would not have the memory, before a text is read or a feature written, and names what takes it. */
import { spreadPositions } from '../../effects/learned-rows';
import { widthOf } from '../../kernel/pass';
import { createWorkspace, type Workspace } from '../../kernel/workspace';
import { limits } from '../../limits';
import { bytesOfRows, bytesOfWeights } from '../../model/encoded';
import { scoreCountOf } from '../../model/model';
import { meaningColumns } from '../../model/texts/needed';
import { learnedClasses, reweighted, type Training } from '../../model/training';
import { Problem } from '../../problem';
import { sum } from '../../sum';
import type { CategoryColumn, InputColumn, TextColumn } from '../../table/column';
import { learnDesign } from '../../terms/design';
import { designMatrix } from '../../terms/matrix';
import { MOST_PAIRS, MOST_PIECES, MOST_WORDS } from '../../terms/words/vocabulary';
import { count, figure, listed, plural, quoted } from '../../words/format';

/** What a column adds to a fit. */
interface Load {
  features: number;
  /** Whatever the number of categories. */
  bytes: number;
  /** Each has a score for every category, as a row has. */
  differentWords: number;
}

/** A word's entry, its pair's, and most of both again in the transposed matrices. */
const WORD_BYTES = 42;
/** Of the usual encoder, in singles. */
const MEANING_SIZE = 384;
/** Of all text columns together, so many are cut into words: some tenths of a second. */
const SAMPLED_CHARACTERS = 300_000;
/** A vocabulary grows more slowly in later rows than in the sample's. */
const SLOWING = 0.75;
/** A date's months and weekdays. */
const DATE_PARTS = 19;

const charactersIn = ({ codes, levels }: TextColumn, rows: Int32Array): number =>
  rows.reduce((total, row) => total + (levels[codes[row]]?.length ?? 0), 0);

function valuesHeld({ codes, levels }: CategoryColumn, rows: Int32Array): number {
  const held = new Uint8Array(levels.length + 1);
  for (const row of rows) held[codes[row] + 1] = 1;
  return sum(held);
}

/** No column takes more, and little is read to say so. */
function greatestLoad(column: InputColumn, rows: Int32Array): Load {
  if (column.kind === 'text') {
    const words = charactersIn(column, rows) / 2;
    return {
      features: MOST_WORDS + MOST_PAIRS + MOST_PIECES,
      bytes: WORD_BYTES * words,
      differentWords: words / 2,
    };
  }
  if (column.kind === 'category') {
    const features = column.picks?.names.length ?? column.levels.length;
    return { features, bytes: rows.length * (column.picks ? 8 * features : 4), differentWords: 0 };
  }
  const isDate = column.kind === 'date';
  return { features: isDate ? DATE_PARTS : 1, bytes: rows.length * (isDate ? 24 : 16), differentWords: 0 };
}

/** The column's features in some rows, as a fit would write them. */
function writtenFor(workspace: Workspace, column: InputColumn, rows: Int32Array) {
  return workspace.scoped(() => {
    const design = learnDesign({
      workspace,
      columns: [column],
      rows,
      weights: new Float64Array(rows.length).fill(1),
    });
    const { numberCount, codeCount, featureCount, text } = designMatrix(workspace, design, [column], rows);
    const term = design.terms.find((each) => each.shape === 'words');
    const [words, pairs] = [term?.words.length ?? 0, (term?.pairs.length ?? 0) / 2];
    return {
      rowBytes:
        8 * (numberCount - 1) +
        4 * codeCount +
        (WORD_BYTES * (text?.words.indexes.length ?? 0)) / rows.length,
      ...{ words, pairs, pieces: featureCount - 1 - words - pairs, differentWords: text?.wordCount ?? 0 },
    };
  });
}

/** From a sample of the rows and its first half. A vocabulary grows as a power of the rows (Heaps' law). */
function textLoad(workspace: Workspace, column: TextColumn, rows: Int32Array, sampledShare: number): Load {
  const sample = spreadPositions(rows.length, Math.max(2, sampledShare * rows.length)).map((at) => rows[at]);
  const whole = writtenFor(workspace, column, sample);
  const half = writtenFor(workspace, column, sample.subarray(0, sample.length >> 1));
  function inAllRows(part: keyof typeof whole, most = Infinity): number {
    const power = SLOWING * Math.min(1, Math.log2((whole[part] + 1) / (half[part] + 1)));
    return Math.min(most, whole[part] * (rows.length / sample.length) ** power);
  }
  return {
    features:
      inAllRows('words', MOST_WORDS) + inAllRows('pairs', MOST_PAIRS) + inAllRows('pieces', MOST_PIECES),
    bytes: whole.rowBytes * rows.length,
    differentWords: inAllRows('differentWords'),
  };
}

function likelyLoads({ columns, rows }: Training): Load[] {
  const workspace = createWorkspace();
  const characters = sum(columns.map((column) => (column.kind === 'text' ? charactersIn(column, rows) : 0)));
  const some = spreadPositions(rows.length, 200).map((at) => rows[at]);
  return columns.map((column) => {
    if (column.kind === 'text') return textLoad(workspace, column, rows, SAMPLED_CHARACTERS / characters);
    const greatest = greatestLoad(column, rows);
    if (column.kind === 'category' && !column.picks)
      return { ...greatest, features: valuesHeld(column, rows) };
    return { ...greatest, bytes: writtenFor(workspace, column, some).rowBytes * rows.length };
  });
}

function columnWords(column: InputColumn, { features }: Load): string {
  if (column.kind === 'text') return `the texts of ${quoted(column.name)}`;
  return column.kind === 'category'
    ? `the ${count(features)} values of ${quoted(column.name)}`
    : quoted(column.name);
}

export function requireRoomForFit(training: Training): void {
  const { columns, rows } = training;
  const learned = learnedClasses(reweighted(training, null));
  const width = widthOf(scoreCountOf(learned));
  const byMeaning = new Set<InputColumn>(meaningColumns(training));
  const bytesOf = ({ features, bytes, differentWords }: Load, at: number) => {
    const meaning = byMeaning.has(columns[at]) ? MEANING_SIZE : 0;
    return (
      bytes +
      4 * meaning * rows.length +
      8 * differentWords * width +
      bytesOfWeights(features + meaning, width)
    );
  };
  const ofRows = bytesOfRows(
    rows.length,
    width,
    columns.some(({ kind }) => kind === 'text'),
  );
  if (ofRows + sum(columns.map((column, at) => bytesOf(greatestLoad(column, rows), at))) <= limits.fitBytes)
    return;

  const loads = likelyLoads(training);
  const bytes = loads.map(bytesOf);
  const total = ofRows + sum(bytes);
  if (total <= limits.fitBytes) return;

  const largest: number[] = [];
  let left = total;
  for (const at of [...bytes.keys()].sort((a, b) => bytes[b] - bytes[a]).slice(0, 3))
    if (left > limits.fitBytes) {
      largest.push(at);
      left -= bytes[at];
    }
  const merge = learned.length > 2 ? `, or merge some of the ${count(learned.length)} categories` : '';
  const way =
    left <= limits.fitBytes && largest.length < columns.length
      ? `The most goes to ${listed(largest.map((at) => columnWords(columns[at], loads[at])))}. Untick ${largest.length > 1 ? 'those columns' : 'that column'}`
      : `It has ${plural(rows.length, 'row')} and ${plural(columns.length, 'column')}. Leave out some rows${columns.length > 1 ? ', untick columns' : ''}`;
  throw new Problem(
    'fit-too-large',
    `This model would need about ${figure(total / 1e9, 2)} GB of memory, and Pigeonhole can use ${figure(limits.fitBytes / 1e9)} GB. ${way}${merge}.`,
  );
}
