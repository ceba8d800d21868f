/** What would be lost if one project took the place of another. */
import { sum } from '../sum';
import { plural } from '../words/format';
import { cellPartNames, emptyProject, keyedPartNames, type Project, valuePartNames } from './project';
import { Table } from './table';

/** Fitting again makes these anew. Any other part is a person's work, and so is a part that is added later. */
const madeByFitting: readonly (keyof Project)[] = [
  'target',
  'fitSettings',
  'testSheet',
  'fits',
  'fitInUse',
  'choices',
  'meanings',
  'step',
];
/** These are counted, or go with a label that is. */
const countedApart: readonly (keyof Project)[] = [
  'sheets',
  'keptFile',
  'corrections',
  'leftOut',
  'columnRules',
  'origins',
  'settlements',
  'sittings',
  'labelledSearches',
];

const partWords: Partial<Record<keyof Project, string>> = {
  judgements: 'other people’s labels',
  categoryRules: 'rules',
  shares: 'rows that were shared out',
  shelves: 'work on another reading of the file',
  themes: 'themes',
  marks: 'flagged rows',
  labelSetups: 'the categories’ settings',
  colours: 'the categories’ settings',
  columnAnswers: 'the columns’ names in other files',
};

/** For the plain data of a project's parts, whose schemas fix no order of keys. */
function isSame(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null) return Object.is(a, b);
  if (a instanceof Int32Array && b instanceof Int32Array)
    return a.length === b.length && a.every((value, at) => value === b[at]);
  const [first, second] = [a, b] as Record<string, unknown>[];
  return Object.keys({ ...a, ...b }).every((key) => isSame(first[key], second[key]));
}

function countLacking<Key>(
  old: ReadonlyMap<Key, unknown> | undefined,
  next: ReadonlyMap<Key, unknown> | undefined,
) {
  let lacking = 0;
  for (const [key, value] of old ?? []) if (!isSame(value, next?.get(key))) lacking++;
  return lacking;
}

/** The first sheet does not count: a newer reading of it is what a scheduled fit is for. */
function addedRows(old: Table, next: Table): number {
  const kept = new Set(next.sheets.slice(1).map(({ fileName }) => fileName));
  const lost = old.sheets.slice(1).filter(({ fileName }) => !kept.has(fileName));
  return lost.reduce((rows, { rowNumbers }) => rows + rowNumbers.length, 0);
}

/** A kind or an order of dates that is set anew, or that the new sheet shows by itself, is not lost. */
function columnsWithRules(old: Table, next: Table): number {
  const lost = [...old.project.columnRules].filter(([name, { kind, dateOrder, ...others }]) => {
    const rule: Record<string, unknown> = next.rule(name);
    const guess = next.guess(name);
    return (
      (kind !== undefined && rule.kind === undefined && kind !== guess?.kind) ||
      (dateOrder !== undefined && rule.dateOrder === undefined && guess?.orderIsSure === false) ||
      Object.entries(others).some(([field, value]) => !isSame(value, rule[field]))
    );
  });
  return lost.length;
}

function otherPartsLacking(old: Project, next: Project): (keyof Project)[] {
  const empty = emptyProject();
  const isOther = (part: keyof Project) => !madeByFitting.includes(part) && !countedApart.includes(part);
  const lacks = (facts: unknown, kept: unknown) =>
    countLacking(facts as Map<unknown, unknown>, kept as Map<unknown, unknown> | undefined) > 0;
  return [
    ...keyedPartNames.filter(isOther).filter((part) => lacks(old[part], next[part])),
    ...cellPartNames
      .filter(isOther)
      .filter((part) => [...old[part]].some(([column, facts]) => lacks(facts, next[part].get(column)))),
    ...valuePartNames
      .filter(isOther)
      .filter((part) => !isSame(old[part], empty[part]) && !isSame(old[part], next[part])),
  ];
}

/** In words, such as "60 added rows". Empty where `next` has all the work that `old` has. */
export function lostWork(old: Project, next: Project): string[] {
  const [oldTable, nextTable] = [new Table(old), new Table(next)];
  const corrected = [...old.corrections].map(([column, cells]) => {
    const noun = column === old.target ? 'label' : 'corrected cell';
    return { noun, amount: countLacking(cells, next.corrections.get(column)) };
  });
  const correctedAs = (noun: string) => sum(corrected.map((one) => (one.noun === noun ? one.amount : 0)));
  const thresholds = [...old.choices].filter(([, { rule }]) => rule.kind === 'threshold');
  const counted: [amount: number, noun: string][] = [
    [addedRows(oldTable, nextTable), 'added row'],
    [correctedAs('label'), 'label'],
    [correctedAs('corrected cell'), 'corrected cell'],
    [countLacking(old.leftOut, next.leftOut), 'left-out row'],
    [columnsWithRules(oldTable, nextTable), 'changed column'],
    [countLacking(new Map(thresholds), next.choices), 'threshold'],
  ];
  return [
    ...counted.flatMap(([amount, noun]) => (amount > 0 ? plural(amount, noun) : [])),
    ...new Set(otherPartsLacking(old, next).map((part) => partWords[part] ?? 'other choices')),
  ];
}
