/** The ways to make a column, as the dialog offers them. */
import type { ProjectSummary } from '@shared/project/summary';
import type { ColumnKind } from '@shared/table/column';
import type { Definition } from '@shared/table/computed';

export type Way = Definition['is'];
export type Offered = ProjectSummary['columns'];

export const ways: Record<Way, { label: string; purpose: string; kinds: ColumnKind[] }> = {
  scale: {
    label: 'Scale',
    purpose: 'The mean or sum of several items. Shift-click ticks a run of them.',
    kinds: ['number', 'category'],
  },
  reverse: {
    label: 'Reverse',
    purpose: 'Turns an item round, so that its highest answer becomes its lowest.',
    kinds: ['number', 'category'],
  },
  recode: {
    label: 'Recode',
    purpose: 'Gives each value another. Values with one name merge, and an empty name is a blank.',
    kinds: ['category', 'number'],
  },
  log: {
    label: 'Log',
    purpose: 'Draws in the long tail of an amount, such as an income.',
    kinds: ['number'],
  },
  ratio: { label: 'Ratio', purpose: 'One column divided by another.', kinds: ['number'] },
  'time-between': { label: 'Time between', purpose: 'How long from one date to another.', kinds: ['date'] },
  formula: {
    label: 'Formula',
    purpose: 'As in Excel, with columns in square brackets. What is worked out from a blank is blank.',
    kinds: ['number', 'category', 'text', 'date', 'id'],
  },
};

/** An empty name is a column that is yet to be chosen. */
export const emptyDefinitions = (): { [Is in Way]: Extract<Definition, { is: Is }> } => ({
  scale: { is: 'scale', columns: [], reversed: [], total: 'mean', least: 1 },
  reverse: { is: 'reverse', columns: [''] },
  recode: { is: 'recode', columns: [''], pairs: [] },
  log: { is: 'log', columns: [''], base: 'e', plusOne: false },
  ratio: { is: 'ratio', columns: ['', ''] },
  'time-between': { is: 'time-between', columns: ['', ''], unit: 'days' },
  formula: { is: 'formula', formula: '' },
});

export function isFilledIn(definition: Definition): boolean {
  if (definition.is === 'formula') return definition.formula.trim() !== '';
  if (definition.is === 'scale') return definition.columns.length > 1;
  return !definition.columns.includes('') && (definition.is !== 'recode' || definition.pairs.length > 0);
}

/** "stress" from stress_1, stress_2 and stress_3. */
function commonStart([first, ...others]: readonly string[]): string {
  let start = first;
  while (!others.every((name) => name.startsWith(start))) start = start.slice(0, -1);
  return start.replace(/[^\p{L}]+$/u, '');
}

export function suggestedName(definition: Definition): string {
  if (definition.is === 'formula' || !isFilledIn(definition)) return '';
  const [first, second] = definition.columns;
  switch (definition.is) {
    case 'scale':
      return `${commonStart(definition.columns) || 'scale'} ${definition.total}`;
    case 'reverse':
      return `${first} reversed`;
    case 'recode':
      return `${first} recoded`;
    case 'log':
      return `log ${first}`;
    case 'ratio':
      return `${first} per ${second}`;
    case 'time-between':
      return `${definition.unit} from ${first} to ${second}`;
  }
}
