/** Another file's labels for rows that the project has. None replaces one of ours: those go to review. */
import { giveLabels, type Label } from '../labelling/give';
import type { Conflict } from '../project/schemas/labels';
import { labelColumn } from '../project/label-setup';
import { type Edit, setCells } from '../project/change';
import type { Table } from '../project/table';
import { cellText } from '../table/cells';
import { BLANK } from '../table/column';
import { columnNamed } from '../table/sheet';
import { spellingKey } from '../table/spellings';
import { quoted } from '../words/format';
import { type Alignment, rememberColumns } from './align';
import type { Choices } from './choices';
import { rememberLabels } from './other-names';
import { repeatedRows } from './repeats';
import { NO_ROW } from './pairs';
import type { RowKeys } from './row-keys';
import { type TheirLabels, theirLabels } from './their-labels';
import { type Verdict, verdicts } from './words';

export interface LabelsPlan {
  labels: TheirLabels;
  /** By the file's row: an index of `verdicts`, or BLANK where it has no label. */
  verdicts: Int8Array;
  /** By the file's row: the project's row, or NO_ROW. */
  rows: Int32Array;
}

/** Gives the rows under a key, in order. */
function rowsByKey(keys: Int32Array, size: number): (key: number) => number[] {
  const first = new Int32Array(size).fill(NO_ROW);
  const next = new Int32Array(keys.length);
  for (let row = keys.length - 1; row >= 0; row--) [next[row], first[keys[row]]] = [first[keys[row]], row];
  return (key) => {
    const rows = [];
    for (let row = first[key]; row !== NO_ROW; row = next[row]) rows.push(row);
    return rows;
  };
}

/** An export holds a label twice. Where the final category is still ours, the other cell may be the edited one. */
function takeEditedCell(
  table: Table,
  { file, labels: names }: Alignment,
  labels: TheirLabels,
  row: number,
  own: number,
) {
  const { name, codes } = labelColumn(table);
  const [final, other] = [labels.codes[row], labels.ownCodes[row]];
  if (final === other || other === BLANK || final !== codes[own] || names.own === undefined) return;
  const cells = columnNamed(file, names.own)?.cells;
  const isEdited = cells && spellingKey(cellText(cells, row)) !== spellingKey(table.text(name, own));
  if (isEdited && table.project.origins.get(name)?.get(own) !== 'corrected') labels.codes[row] = other;
}

export function planLabels(table: Table, alignment: Alignment, keys: RowKeys, choices: Choices): LabelsPlan {
  const target = labelColumn(table);
  const labels = theirLabels(table, target, alignment, choices);
  const { length } = keys.theirs;
  const plan = {
    labels,
    verdicts: new Int8Array(length).fill(BLANK),
    rows: new Int32Array(length).fill(NO_ROW),
  };
  const judge = (row: number, verdict: Verdict, own = NO_ROW) => {
    plan.verdicts[row] = verdicts.indexOf(verdict);
    plan.rows[row] = own;
  };
  const compare = (row: number, own: number) => {
    const ours = target.codes[own];
    judge(row, ours === BLANK ? 'new' : ours === labels.codes[row] ? 'agreeing' : 'conflicting', own);
  };

  /** Among equal rows a label is placed only where it makes no difference which of them was meant. */
  function judgeEqualRows(theirs: number[], ours: number[]): void {
    const byLabel = new Map<number, number[]>();
    for (const own of ours) {
      const same = byLabel.get(target.codes[own]);
      if (same) same.push(own);
      else byLabel.set(target.codes[own], [own]);
    }
    const rest = theirs.filter((row) => {
      const own = byLabel.get(labels.codes[row])?.pop();
      if (own !== undefined) compare(row, own);
      return own === undefined;
    });
    const open = [...byLabel.values()].flat();
    const isUnanimous = rest.every((row) => labels.codes[row] === labels.codes[rest[0]]);
    const fits = isUnanimous && open.length > 0 && rest.length >= open.length;
    rest.forEach((row, at) => {
      if (fits) compare(row, open[Math.min(at, open.length - 1)]);
      else if (open.length === 0 && byLabel.has(labels.codes[row])) judge(row, 'agreeing');
      else judge(row, 'unclear');
      // The file says the same of one row twice.
      if (fits && at >= open.length) judge(row, 'agreeing');
    });
  }

  const size = keys.ours.length + length;
  const [oursOf, theirsOf] = [rowsByKey(keys.ours, size), rowsByKey(keys.theirs, size)];
  const known = new Uint8Array(size);
  for (const key of keys.ours) known[key] = 1;
  // A file that is partly new may equal the project's rows by chance alone.
  const repeated = keys.theirs.every((key) => known[key]) ? null : repeatedRows(table, alignment.file, keys);
  keys.theirs.forEach((key, row) => {
    if (labels.codes[row] === BLANK || plan.verdicts[row] !== BLANK) return;
    if (!known[key]) return judge(row, 'unmatched');
    if (keys.strangers[row]) return judge(row, 'unclear');
    const ours = oursOf(key);
    const theirs = theirsOf(key).filter((other) => labels.codes[other] !== BLANK && !keys.strangers[other]);
    if (repeated && !ours.some((own) => repeated[own]))
      return theirs.forEach((other) => judge(other, 'unclear'));
    if (ours.length > 1 || theirs.length > 1) return judgeEqualRows(theirs, ours);
    takeEditedCell(table, alignment, labels, row, ours[0]);
    compare(row, ours[0]);
  });
  return plan;
}

export function countVerdicts(plan: LabelsPlan): Record<Verdict, number> {
  const counts = { new: 0, agreeing: 0, conflicting: 0, unmatched: 0, unclear: 0 };
  for (const verdict of plan.verdicts) if (verdict !== BLANK) counts[verdicts[verdict]]++;
  return counts;
}

export function bringLabels(table: Table, alignment: Alignment, plan: LabelsPlan, choices: Choices): Edit {
  const { name } = labelColumn(table);
  const file = alignment.file.fileName;
  const waiting = table.project.conflicts.get(name);
  const given: Label[] = [];
  const conflicts: [number, Conflict][] = [];
  plan.rows.forEach((own, row) => {
    const [verdict, label] = [verdicts[plan.verdicts[row]], plan.labels.levels[plan.labels.codes[row]]];
    if (verdict === 'new') given.push([own, label]);
    if (verdict === 'conflicting' && waiting?.get(own)?.label !== label)
      conflicts.push([own, { label, file }]);
  });
  const changes = [
    ...giveLabels(table, given, 'imported').changes,
    ...(conflicts.length > 0 ? [setCells('conflicts', name, conflicts)] : []),
  ];
  if (changes.length > 0)
    changes.push(
      ...rememberColumns(table, alignment, choices),
      ...rememberLabels(table, changes, plan.labels, choices),
    );
  return { description: `bring in the labels of ${quoted(file)}`, changes };
}
