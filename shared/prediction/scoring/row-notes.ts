/** The `notes` column: what was odd about a row, in words. */
import type { Design } from '../../terms/design';
import { type Oddity, type OddityCheck, oddityChecks } from '../../terms/oddities';
import { type ColumnSummary, isNumeric } from '../../terms/summary';
import type { Workspace } from '../../kernel/workspace';
import type { Column } from '../../table/column';
import { dateText } from '../../table/dates';
import { quoted } from '../../words/format';

const MOST_NAMED = 6;

/** How many rows had each oddity, for each of the model's columns. */
export type OddityCounts = Record<Oddity, number>[];

/** Figures stand as in the export's other cells, whatever this computer's locale. */
const shown = (value: number, { kind }: Column): string =>
  kind === 'date' ? dateText(Math.floor(value)) : String(Number(value.toPrecision(6)));

function phrasesFor(column: Column, summary: ColumnSummary | undefined): Record<Oddity, string> {
  const name = quoted(column.name);
  const learned = isNumeric(summary) ? summary : null;
  const range = learned ? ` (${shown(learned.lowest, column)} to ${shown(learned.highest, column)})` : '';
  return {
    unseen: `${name} has a value never seen in training:`,
    blank: `${name} is blank${learned ? ` and was filled in with the median, ${shown(learned.median, column)}` : ''}`,
    far: `${name} is far outside the training range${range}`,
    'no-known-word': `${name} has no known word`,
  };
}

export class RowNotes {
  readonly counts: OddityCounts;
  private readonly checks: OddityCheck['at'][];
  private readonly phrases: Record<Oddity, string>[];

  constructor(
    workspace: Workspace,
    design: Design,
    private readonly columns: readonly Column[],
  ) {
    const checks = new Map(oddityChecks(workspace, design, columns).map(({ column, at }) => [column, at]));
    this.checks = columns.map(({ name }) => checks.get(name) ?? (() => null));
    const summaries = new Map(design.columns.map((summary) => [summary.name, summary]));
    this.phrases = columns.map((column) => phrasesFor(column, summaries.get(column.name)));
    this.counts = columns.map(() => ({ unseen: 0, blank: 0, far: 0, 'no-known-word': 0 }));
  }

  /** The row's note. Blanks come last, so that they cannot crowd out what is rarer. */
  textOf(row: number, isCounted: boolean): string {
    let rare: string[] | undefined;
    let blanks: string[] | undefined;
    for (let at = 0; at < this.checks.length; at++) {
      const oddity = this.checks[at](row);
      if (oddity === null) continue;
      if (isCounted) this.counts[at][oddity]++;
      if (oddity === 'blank') (blanks ??= []).push(this.phrases[at].blank);
      else (rare ??= []).push(this.phrase(at, oddity, row));
    }
    if (!rare && !blanks) return '';
    const all = [...(rare ?? []), ...(blanks ?? [])];
    const more = all.length > MOST_NAMED ? `. And ${all.length - MOST_NAMED} more` : '';
    return `${all.slice(0, MOST_NAMED).join('. ')}${more}.`;
  }

  private phrase(at: number, oddity: Oddity, row: number): string {
    const column = this.columns[at];
    const value =
      oddity === 'unseen' && 'codes' in column ? ` ${quoted(column.levels[column.codes[row]])}` : '';
    return this.phrases[at][oddity] + value;
  }
}
