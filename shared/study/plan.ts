/** Which model Study speaks of, and the rows and columns that it needs from the project. */
import { Problem } from '../problem';
import { arrangedLevels, categoryOrder } from '../project/category-order';
import type { Fit } from '../project/schemas/fit';
import type { FitSettings } from '../project/schemas/fit-settings';
import type { StudyPlan } from '../project/schemas/study-plan';
import { Table } from '../project/table';
import { adviseColumns, type ColumnAdvice, isAdvised, tickedByHand } from '../sample/advice';
import { namesRepeatedPeople } from '../sample/repeated-people';
import { requireTwoCategories, usedRows } from '../sample/sample';
import type { InputColumn } from '../table/column';
import { categoriesIn } from '../table/picks';
import { listed, quoted } from '../words/format';
import type { StudyInput } from './study';

/** A sheet with more usable columns than this starts with none ticked: nobody means to put a whole survey in one model. */
const MOST_TICKED_UNASKED = 15;

type RowSettings = Pick<StudyPlan, 'weight' | 'surveyWeights' | 'group'>;

const planOf = (outcome: string, columns: string[], settings: RowSettings): StudyPlan => ({
  outcome,
  blocks: [columns],
  interactions: [],
  curves: [],
  ordered: false,
  weight: settings.weight,
  surveyWeights: settings.surveyWeights,
  group: settings.group,
});

export const holdsSeveral = (table: Table, name: string): boolean =>
  table.kind(name) === 'category' && table.categories(name).picks !== undefined;

function requireOneEach(table: Table, outcome: string): void {
  if (!holdsSeveral(table, outcome)) return;
  const column = table.categories(outcome);
  if (column.levels.every((cell) => categoriesIn(column, cell).length < 2)) return;
  const message = `A row can have several categories in ${quoted(outcome)}, and an outcome must have one. On Data, add a column that says yes or no for one of them, and study that.`;
  throw new Problem('several-outcomes', message);
}

/** An order that nobody has vouched for would give odds ratios that look right and mean nothing. */
function requireOrder(table: Table, outcome: string, classes: string[]): void {
  const isArranged = table.rule(outcome).order?.length || table.guess(outcome)?.declared?.valueLabels;
  if (classes.length < 3 || isArranged || categoryOrder(table, outcome)) return;
  const message = `Nothing says how ${listed(classes.map(quoted), 8)} run from low to high. Put them in order on Data, or give the command --order "${outcome}=LOWEST,…,HIGHEST".`;
  throw new Problem('no-order', message);
}

/** The rows that have an outcome, found as Compare finds those that have a label. */
function rowsFor(table: Table, { outcome, weight, surveyWeights, group }: StudyPlan) {
  requireOneEach(table, outcome);
  const { project } = table;
  const aimed = project.target === outcome ? table : new Table({ ...project, target: outcome }, table);
  const settings: FitSettings = { ...project.fitSettings, weight, surveyWeights, group };
  const used = usedRows(aimed, settings);
  requireTwoCategories(used);
  return { aimed, settings, used };
}

export function adviceFor(table: Table, plan: StudyPlan): ColumnAdvice[] {
  const { aimed, settings, used } = rowsFor(table, plan);
  return adviseColumns(aimed, settings, used);
}

/** The plan that an outcome starts with. */
export function firstPlan(table: Table, outcome: string, settings: RowSettings): StudyPlan {
  const empty = tidied(table, planOf(outcome, [], settings));
  try {
    const { used } = rowsFor(table, empty);
    const people = table.names.find((name) => name !== outcome && namesRepeatedPeople(table, name, used));
    const grouped = { ...empty, group: empty.group ?? people ?? null };
    const advised = adviceFor(table, grouped)
      .filter((advice) => isAdvised(advice) && table.kind(advice.name) !== 'text')
      .map(({ name }) => name);
    return advised.length > MOST_TICKED_UNASKED ? grouped : { ...grouped, blocks: [advised] };
  } catch (problem) {
    // The study itself says why the column cannot be an outcome.
    if (problem instanceof Problem) return empty;
    throw problem;
  }
}

/** A plan outlives edits to the sheet: what can no longer enter stays out, and so does an empty block. */
export function tidied(table: Table, plan: StudyPlan): StudyPlan {
  const entered = new Set<string>();
  const enters = (name: string) =>
    !table.withInputs([name]).includes(plan.outcome) &&
    table.has(name) &&
    table.kind(name) !== 'id' &&
    !entered.has(name);
  const blocks = plan.blocks.map((block) => block.filter((name) => enters(name) && entered.add(name)));
  const hasLines = (name: string) =>
    entered.has(name) && table.kind(name) !== 'text' && !holdsSeveral(table, name);
  const pairs = new Map(plan.interactions.map((pair) => [JSON.stringify([...pair].sort()), pair]));
  const present = (name: string | null) =>
    name !== null && name !== plan.outcome && table.has(name) ? name : null;
  return {
    ...plan,
    blocks: blocks.filter((block) => block.length > 0),
    interactions: [...pairs.values()].filter((pair) => pair[0] !== pair[1] && pair.every(hasLines)),
    curves: [...new Set(plan.curves)].filter((name) => hasLines(name) && table.kind(name) !== 'category'),
    weight: present(plan.weight),
    group: present(plan.group),
  };
}

/** The blocks with some columns moved into one, or out of all. Each block keeps the sheet's order. */
export function withColumnsIn(
  table: Table,
  blocks: string[][],
  columns: string[],
  block: number | null,
): string[][] {
  const blockOf = new Map<string, number | null>(
    blocks.flatMap((names, at) => names.map((name) => [name, at] as const)),
  );
  for (const name of columns) blockOf.set(name, block && Math.min(block, blocks.length));
  return [...blocks, []].map((_, at) => table.names.filter((name) => blockOf.get(name) === at));
}

/** Until a person changes it, the plan is that of the model in use, or else what is chosen on Compare. */
export function currentPlan(table: Table, inUse: Fit | undefined): StudyPlan | null {
  const { studyPlan, target, fitSettings } = table.project;
  if (studyPlan && table.has(studyPlan.outcome)) return tidied(table, studyPlan);
  if (inUse && table.has(inUse.target))
    return tidied(table, planOf(inUse.target, inUse.features, inUse.settings));
  if (target === null || !table.has(target)) return null;
  const ticked = tickedByHand(table, fitSettings);
  return tidied(table, ticked ? planOf(target, ticked, fitSettings) : firstPlan(table, target, fitSettings));
}

/** Whether only its words put a column in order. SPSS and R know nothing of that, and sort it by letter. */
function isSortedByLetter(table: Table, name: string): boolean {
  const { order, bands } = table.rule(name);
  if (
    table.kind(name) !== 'category' ||
    order?.length ||
    bands?.length ||
    table.guess(name)?.declared?.valueLabels
  )
    return false;
  return categoryOrder(table, name) !== null;
}

export function studyInput(table: Table, plan: StudyPlan): StudyInput {
  const { outcome, blocks, interactions, curves, ordered, weight } = plan;
  const { classes: held, rows, labels, weights, weighting, counts } = rowsFor(table, plan).used;
  const columns = blocks.flat().map((name) => table.column(name) as InputColumn);
  if (columns.length === 0)
    throw new Problem('no-usable-column', `Tick the columns that may be linked to ${quoted(outcome)}.`);
  const classes = arrangedLevels(table, outcome).filter((name) => held.includes(name));
  if (ordered) requireOrder(table, outcome, classes);
  const places = held.map((name) => classes.indexOf(name));
  const { tableChoices, leftOut } = table.project;
  // The reference may have been chosen for another outcome.
  const reference = classes.find((name) => name === tableChoices.reference) ?? null;
  return {
    target: outcome,
    training: { columns, classes, rows, labels: labels.map((label) => places[label]), weights },
    blocks,
    interactions,
    curves,
    ordered,
    weighting,
    weight,
    group: plan.group === null ? null : table.categories(plan.group),
    choices: { ...tableChoices, reference },
    sortedByLetter: [outcome, ...blocks.flat()].filter((name) => isSortedByLetter(table, name)),
    files: table.sheets.map(({ fileName, rowNumbers }) => ({ fileName, rowNumbers })),
    unused: { leftOut: leftOut.size, noOutcome: counts.unlabelled },
  };
}
