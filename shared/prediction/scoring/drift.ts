/** Whether the new rows as a whole look unlike those that the model learned from. */
import { columnsRead, type Design } from '../../terms/design';
import { byPick, type CategorySummary, isNumeric, type NumberSummary } from '../../terms/summary';
import type { Oddity } from '../../terms/oddities';
import type { Note } from '../../note';
import { BLANK, type CategoryColumn, type Column } from '../../table/column';
import { figure, percent, quoted } from '../../words/format';
import type { OddityCounts } from './row-notes';

/** Fewer rows than this are no whole, and their own notes say enough. */
const FEWEST_ROWS = 10;
/** A difference must be large enough to matter, and this many standard errors, so that chance rarely raises it. */
const ERRORS = 4;
const LARGE_SHARE = 0.2;
const LARGE_SHIFT = 0.5;
const MOST_NAMED = 3;

interface Comparand {
  design: Design;
  columns: readonly Column[];
  /** The rows that are new to the model, and how many of them had each oddity. */
  rows: Int32Array;
  counts: OddityCounts;
  /** The oddities that held-out rows did not have as often. */
  untested: { column: string; oddity: Oddity | null }[];
  trainingRows: number;
  /** Weighted averages and shares say nothing of how the rows themselves were spread. */
  isWeighted: boolean;
  /** These have a note of their own. */
  absent: string[];
}

interface Finding {
  size: number;
  words: string;
}

const oddityWords: Record<Oddity, string> = {
  unseen: 'has values never seen in training',
  blank: 'is blank',
  far: 'is far outside the training range',
  'no-known-word': 'has no known word',
};

function meanShift(values: Float64Array, learned: NumberSummary, rows: Int32Array, noise: number): Finding[] {
  let sum = 0;
  for (let at = 0; at < rows.length; at++)
    sum += Number.isNaN(values[rows[at]]) ? learned.median : values[rows[at]];
  const shift = Math.abs(sum / rows.length - learned.mean) / learned.spread;
  if (!(learned.spread > 0 && shift > Math.max(LARGE_SHIFT, ERRORS * noise))) return [];
  return [
    { size: shift / 2, words: `averages ${figure(sum / rows.length)}, against ${figure(learned.mean)}` },
  ];
}

function shareShift(
  { codes, levels, picks }: CategoryColumn,
  learned: CategorySummary,
  rows: Int32Array,
  noise: number,
) {
  const counts = new Int32Array(levels.length + 1);
  for (let at = 0; at < rows.length; at++) counts[codes[rows[at]] - BLANK]++;
  const ofCells = {
    values: [null, ...levels],
    shares: Float64Array.from(counts, (count) => count / rows.length),
  };
  const found = picks ? byPick(ofCells, picks) : ofCells;
  const shares = new Map(found.values.map((value, at) => [value, found.shares[at]]));
  return learned.values.flatMap((value, at): Finding[] => {
    const [before, now] = [learned.shares[at], shares.get(value) ?? 0];
    const size = Math.abs(now - before);
    const pooled = (now + before) / 2;
    if (size < Math.max(LARGE_SHARE, ERRORS * noise * Math.sqrt(pooled * (1 - pooled)))) return [];
    const name = value === null ? 'blank' : quoted(value);
    return [{ size, words: `is ${name} in ${percent(now)} of them, against ${percent(before)}` }];
  });
}

export function driftNotes({
  design,
  columns,
  rows,
  counts,
  untested,
  trainingRows,
  isWeighted,
  absent,
}: Comparand): Note[] {
  if (rows.length < FEWEST_ROWS) return [];
  const noise = Math.sqrt(1 / rows.length + 1 / trainingRows);
  const read = columnsRead(design);
  const summaries = new Map(design.columns.map((summary) => [summary.name, summary]));

  const findings = columns.flatMap((column, at) => {
    if (absent.includes(column.name) || !read.has(column.name)) return [];
    const summary = summaries.get(column.name);
    const number = isNumeric(summary) ? summary : null;
    const category = summary?.kind === 'category' ? summary : null;
    const found = (Object.keys(oddityWords) as Oddity[]).flatMap((oddity): Finding[] => {
      const share = counts[at][oddity] / rows.length;
      const isUntested = untested.some((each) => each.column === column.name && each.oddity === oddity);
      if (!isUntested || share < LARGE_SHARE) return [];
      return [{ size: 1 + share, words: `${oddityWords[oddity]} in ${percent(share)} of them` }];
    });
    // Dates are left out, since a later file's are always later.
    if (!isWeighted && number && column.kind === 'number')
      found.push(...meanShift(column.values, number, rows, noise));
    if (!isWeighted && category && column.kind === 'category')
      found.push(...shareShift(column, category, rows, noise));
    const largest = found.sort((a, b) => b.size - a.size).slice(0, 1);
    return largest.map(({ size, words }) => ({ size, words: `${quoted(column.name)} ${words}` }));
  });
  if (findings.length === 0) return [];
  const named = findings.sort((a, b) => b.size - a.size).slice(0, MOST_NAMED);
  const message =
    'The new rows look unlike those that the model learned from, so it may be right less often than on Compare: ' +
    `${named.map(({ words }) => words).join('; ')}.`;
  return [{ code: 'unlike-training', message }];
}
