/** The categories' totals, broken down by period, value or band. */
import { crossTabulate } from '../../crosstab/crosstab';
import { Problem } from '../../problem';
import type { CountsChoice, Period } from '../../project/schemas/predicting';
import type { Table } from '../../project/table';
import { sum } from '../../sum';
import { BLANK, type Column } from '../../table/column';
import { listed, quoted } from '../../words/format';
import type { Subject } from '../subject';
import type { Estimates, Total } from '../totals/estimate';
import { countingWords } from '../totals/words';
import type { Slices } from '../totals/sums';
import { type Direction, clearChangesOf } from './changes';
import { type Lines, linesOf, onSameLines } from './lines';

export interface CountsLine {
  name: string;
  /** For a period that the rows cover only in part: so many of its days. */
  partial: { covered: number; days: number } | null;
  rows: number;
  labelled: number;
  /** All categories together: the rows, or the sum of their amounts. */
  whole: number;
  /** By category. A change is from the period before. */
  cells: (Total & { change: Direction })[];
}

export interface Counts extends Pick<CountsChoice, 'by' | 'measure' | 'amount' | 'cuts'> {
  target: string;
  period: Period | null;
  /** What to say of count weights and left-out rows. */
  counting: string;
  /** The largest first, each with its place in the palette. */
  categories: { name: string; colour: number }[];
  lines: CountsLine[];
  all: CountsLine;
  /** Rows that add nothing for want of an amount. */
  withoutAmount: number;
  /** A row can count under several categories. */
  overlap: boolean;
  caveat: string | null;
}

export interface CountsPlan {
  choice: CountsChoice;
  lines: Lines;
  /** For the rows that are counted, and for the project's, among which the held-out ones are. */
  slices: Slices;
  projectSlices: Slices;
  groupCount: number;
}

/** A period may lack a weekend at its start or end, and still be whole. */
const MOST_DAYS_LACKING = 2;

const UNFAIR =
  'The labelled rows are no random sample, so these estimates may be further off than their ranges say. A random check on Label mends that.';

/** The columns that the rows can be broken down by. The numbers among them can also be added up. */
export const countableColumns = ({ offered, labels }: Subject): ReturnType<Subject['offered']> =>
  offered().filter(({ name, kind }) => name !== labels?.name && kind !== 'text' && kind !== 'id');

function required(subject: Subject, name: string, purpose: string, kinds: string[]): Column {
  const suitable = countableColumns(subject).filter(({ kind }) => kinds.includes(kind));
  const column = suitable.some((each) => each.name === name) && subject.columnLike(name);
  if (column) return column;
  const others =
    suitable.length > 0
      ? `Choose ${listed(
          suitable.map((each) => quoted(each.name)),
          12,
          'or',
        )}.`
      : 'Nor have they any other.';
  throw new Problem('unknown-column', `These rows have no column ${quoted(name)} to ${purpose}. ${others}`);
}

export function planCounts(project: Table, subject: Subject, choice: CountsChoice): CountsPlan {
  const column = required(subject, choice.by, 'count by', ['date', 'category', 'number']);
  const amount =
    choice.measure === 'sum' ? required(subject, choice.amount ?? '', 'add up', ['number']) : null;
  const lines = linesOf(column, choice);
  const slices = { groups: lines.codes, amounts: amount?.kind === 'number' ? amount.values : null };
  if (subject.scoring.isOwn)
    return { choice, lines, slices, projectSlices: slices, groupCount: lines.levels.length };

  const inProject = (like: Column | null) =>
    like && project.has(like.name) && project.kind(like.name) === like.kind
      ? project.column(like.name)
      : null;
  const [own, ownAmount] = [inProject(column), inProject(amount)];
  const both = own && onSameLines(own, lines);
  const projectSlices = {
    groups: both && both.codes,
    amounts: ownAmount?.kind === 'number' ? ownAmount.values : null,
  };
  return { choice, lines, slices, projectSlices, groupCount: (both ?? lines).levels.length };
}

export function countsOf(
  project: Table,
  target: string,
  subject: Subject,
  { choice, lines, slices }: CountsPlan,
  estimates: Estimates,
): Counts {
  const { labels, caveat, table } = subject;
  const { names, all, groups } = estimates;
  const isShare = choice.measure === 'share';
  const changes = clearChangesOf(estimates, lines.spans, isShare);
  const order = [...names.keys()]
    .filter((at) => all[at].low !== 0 || all[at].high !== 0)
    .sort((a, b) => Math.abs(all[b].estimate) - Math.abs(all[a].estimate));
  const cellsOf = (totals: Total[], whole: number, moves: Direction[] = []) =>
    order.map((at) => {
      const unit = isShare && whole > 0 ? whole : 1;
      const { estimate, low, high } = totals[at];
      return { estimate: estimate / unit, low: low / unit, high: high / unit, change: moves[at] ?? null };
    });

  const rows = lines.codes.map((_, row) => row).filter((row) => !table.project.leftOut.has(row));
  const byLabel = crossTabulate(lines, labels ?? { codes: lines.codes.map(() => BLANK), levels: [] }, rows);
  const counted = lines.levels.map((name, line): CountsLine => {
    const [span, { whole, totals }] = [lines.spans[line], groups[line]];
    const isPartial = span && span.covered < span.days - MOST_DAYS_LACKING;
    return {
      name,
      partial: isPartial ? { covered: span.covered, days: span.days } : null,
      rows: byLabel.lineTotals[line],
      labelled: sum(byLabel.counts[line].slice(0, -1)),
      whole,
      cells: cellsOf(totals, whole, changes[line]),
    };
  });
  const [whole, labelled] = (['whole', 'labelled'] as const).map((key) =>
    sum(counted.map((line) => line[key])),
  );
  return {
    target,
    by: choice.by,
    measure: choice.measure,
    amount: slices.amounts && choice.amount,
    period: lines.period,
    cuts: lines.cuts,
    counting: countingWords(subject),
    categories: order.map((at) => ({
      name: names[at],
      colour: project.project.colours.get(names[at]) ?? at,
    })),
    lines: counted,
    all: { name: 'All', partial: null, rows: rows.length, labelled, whole, cells: cellsOf(all, whole) },
    withoutAmount: rows.filter((row) => Number.isNaN(slices.amounts?.[row])).length,
    caveat: labelled < rows.length && caveat?.code === 'no-fair-set' ? UNFAIR : null,
    overlap: (labels?.picks ?? subject.scoring.categories.several) !== undefined,
  };
}
