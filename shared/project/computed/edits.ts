/** Making, changing, renaming and deleting a computed column. */
import { type Results, resultsOf } from '../../formula/evaluate';
import { inputsOf } from '../../formula/forms';
import { limits } from '../../limits';
import { Problem } from '../../problem';
import { codedKind } from '../../reading/guessing/kind';
import { profileOf } from '../../reading/guessing/profile';
import type { ColumnKind } from '../../table/column';
import { sampledRows } from '../../reading/guessing/sample';
import type { Computed, Definition } from '../../table/computed';
import type { ColumnRule } from '../../table/rule';
import { spellingKey, trimmed } from '../../table/spellings';
import { count, listed, quoted } from '../../words/format';
import { categoryOrder } from '../category-order';
import { type Change, type Edit, setEntries, setValue } from '../change';
import { followNames } from '../edits/column-names';
import { cellPartNames, type Project } from '../project';
import { defaultFitSettings } from '../schemas/fit-settings';
import type { Table } from '../table';
import { evaluatorFor } from './compute';
import { completed } from './preview';

const JUDGED_ROWS = 200_000;

export function requireComputed(table: Table, name: string): Computed {
  table.require(name);
  const { computed } = table.rule(name);
  if (computed) return computed;
  throw new Problem('not-computed', `${quoted(name)} is not a computed column.`);
}

/** The numbers of the fits that learned from the column. A model knows its columns by name. */
export const fitsNeeding = ({ fits }: Project, name: string): number[] =>
  [...fits.values()]
    .filter(
      ({ rules, settings: { weight, group, test } }) =>
        rules.some(([column]) => column === name) ||
        [weight, group, 'column' in test && test.column].includes(name),
    )
    .map(({ number }) => number);

function dropFitsNeeding(project: Project, name: string): Change[] {
  const numbers = fitsNeeding(project, name);
  const gone = numbers.map((number) => [number, null] as const);
  const inUse = numbers.some((number) => number === project.fitInUse) ? [setValue('fitInUse', null)] : [];
  return [setEntries('fits', gone), setEntries('choices', gone), ...inUse];
}

/** Labels and all else that is said of the column's rows, which go to its new name or with null are dropped. */
function moveFacts(project: Project, name: string, to: string | null): Change[] {
  const ofCells = cellPartNames.flatMap((part): Change[] => {
    const cells = [...(project[part].get(name) ?? [])];
    const cleared: Change = { part, column: name, cells: cells.map(([row]) => [row, null]) };
    return to === null ? [cleared] : [cleared, { part, column: to, cells }];
  });
  const sets = [...project.judgements].filter(([, { column }]) => column === name);
  const moved = sets.map(([number, set]) => [number, to === null ? null : { ...set, column: to }] as const);
  return [...ofCells, setEntries('judgements', moved)];
}

function freeName(table: Table, typed: string, replacing: string | null): string {
  const name = trimmed(typed).replace(/\s+/g, ' ');
  if (name === '') throw new Problem('no-name', 'Give the new column a name.');
  const taken = table.names.find((other) => other !== replacing && spellingKey(other) === spellingKey(name));
  if (taken !== undefined)
    throw new Problem(
      'name-taken',
      `The sheet already has a column called ${quoted(taken)}. Choose another name.`,
    );
  const columns = table.names.length + Number(replacing === null);
  if (columns > limits.columns || columns * table.rowCount > limits.cells)
    throw new Problem(
      'too-large',
      `The project cannot hold more than ${count(limits.cells)} cells, or ${count(limits.columns)} columns.`,
    );
  return name;
}

const kindOf = ({ holds, cells }: Results): ColumnKind =>
  holds === 'words'
    ? codedKind({ header: 'result', isFirst: false, cells, profile: profileOf(cells) })
    : holds;

/** New categories stand as the old ones did, and keep their rank if each is a run of those. */
function recodedOrder(table: Table, definition: Definition): ColumnRule {
  if (definition.is !== 'recode') return {};
  const names = definition.pairs.map(([, to]) => to.trim()).filter(Boolean);
  const runs = names.filter((name, at) => name !== names[at - 1]);
  const order = [...new Set(runs)];
  const isRanked = order.length === runs.length && categoryOrder(table, definition.columns[0]) !== null;
  return { order, ordered: isRanked || undefined };
}

/** With `replacing`, that computed column gets this name and definition. */
export function defineColumn(
  table: Table,
  typed: string,
  given: Definition,
  replacing: string | null = null,
): Edit {
  const before = replacing === null ? undefined : requireComputed(table, replacing);
  const name = freeName(table, typed, replacing);
  const definition = completed(table, given);
  if (replacing !== null && table.withInputs(inputsOf(definition)).includes(replacing))
    throw new Problem(
      'bad-formula',
      `${quoted(replacing)} cannot be made from itself, or from a column that is made from it.`,
    );

  const [evaluate, rows] = [evaluatorFor(table, definition), sampledRows(table.rowCount, JUDGED_ROWS)];
  const kind = kindOf(resultsOf((at) => evaluate(rows[at]), rows.length));
  const places = table.names.map((other) => table.rule(other).computed?.place ?? 0);
  const computed = { definition, kind, place: before?.place ?? Math.max(...places) + 1 };
  const isAsBefore = JSON.stringify(before?.definition) === JSON.stringify(definition);
  const kept = replacing !== null && before?.kind === kind ? table.rule(replacing) : {};
  // The categories of another formula may be others, and an order would keep the old ones in being.
  const order = isAsBefore
    ? {}
    : { order: undefined, ordered: undefined, ...(kind === 'category' && recodedOrder(table, definition)) };
  const defined = setEntries('columnRules', [[name, { ...kept, ...order, computed }]]);
  if (replacing === null) return { description: `make the column ${quoted(name)}`, changes: [defined] };
  if (replacing === name) return { description: `change the formula of ${quoted(name)}`, changes: [defined] };
  const { project } = table;
  return {
    description: `rename the column ${quoted(replacing)}`,
    changes: [
      ...followNames(project, (other) => (other === replacing ? name : other)),
      ...moveFacts(project, replacing, name),
      ...dropFitsNeeding(project, replacing),
      defined,
    ],
  };
}

function settingsWithout({ fitSettings }: Project, name: string): Project['fitSettings'] {
  const { ticked, weight, group, test } = fitSettings;
  return {
    ...fitSettings,
    ticked: ticked && { ...ticked, columns: ticked.columns.filter((column) => column !== name) },
    weight: weight === name ? null : weight,
    group: group === name ? null : group,
    test: 'column' in test && test.column === name ? defaultFitSettings.test : test,
  };
}

export function deleteColumn(table: Table, name: string): Edit {
  requireComputed(table, name);
  const users = table.names.filter((other) => other !== name && table.withInputs([other]).includes(name));
  if (users.length > 0)
    throw new Problem(
      'column-in-use',
      `${listed(users.map(quoted))} ${users.length > 1 ? 'are' : 'is'} made from ${quoted(name)}. Change or delete ${users.length > 1 ? 'those' : 'that'} first.`,
    );
  const { project } = table;
  return {
    description: `delete the column ${quoted(name)}`,
    changes: [
      setEntries('columnRules', [[name, null]]),
      setEntries('labelSetups', [[name, null]]),
      setEntries('categoryRules', [[name, null]]),
      setValue('target', project.target === name ? null : project.target),
      setValue('fitSettings', settingsWithout(project, name)),
      ...moveFacts(project, name, null),
      ...dropFitsNeeding(project, name),
    ],
  };
}
