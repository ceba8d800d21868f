/** The accuracy on screen against that on rows outside the project, after queues that choose very unevenly. */
import { createWorkspace } from '@shared/kernel/workspace';
import { fairRows } from '@shared/sample/fair-set';
import { judgedPenalty, measureProgress, progressRequest } from '@shared/labelling/learning/progress';
import { fixed, percent } from '@shared/words/format';
import { printTable } from '../frame/report';
import type { TableName } from '../frame/tables';
import { Backlog, chosen, mean, sourceOf } from './backlog';

const cases: { name: TableName; seeds: number }[] = [
  { name: 'dry_bean', seeds: 20 },
  { name: 'letter_recognition', seeds: 20 },
  { name: 'banking77_train', seeds: 10 },
];

/** Each gives 400 labels, 80 or more of them by the random check. */
const habits: Record<string, (backlog: Backlog) => void> = {
  'most useful next': (backlog) => backlog.label({ kind: 'useful' }, 400, 50),
  'sheet order': (backlog) => {
    backlog.label({ kind: 'sheet' }, 320);
    backlog.label({ kind: 'random' }, 400);
  },
  'more of one category': (backlog) => {
    backlog.label({ kind: 'random' }, 80);
    backlog.label({ kind: 'more', category: backlog.table.target?.levels[0] ?? '' }, 400, 160);
  },
};

export async function run(only: string[]): Promise<void> {
  const workspace = createWorkspace();
  const headline = ({ table }: Backlog, fair: Uint8Array | null) => {
    const point = measureProgress(workspace, progressRequest(table, fair), [1])?.points[0];
    if (!point) throw new Error('There is no accuracy to show.');
    return point;
  };
  const rows = [];
  for (const { name, seeds } of chosen(cases, only)) {
    const source = await sourceOf(name);
    for (const [habit, work] of Object.entries(habits)) {
      const runs = Array.from({ length: seeds }, (_, seed) => {
        const backlog = new Backlog(workspace, source, seed + 1);
        work(backlog);
        const shown = headline(backlog, fairRows(backlog.table).flags);
        return { ...shown, naive: headline(backlog, null).share, real: backlog.accuracy(judgedPenalty) };
      });
      const errors = runs.map(({ share, real }) => 100 * (share - real));
      const bias = mean(errors);
      const standardError = Math.sqrt(mean(errors.map((error) => (error - bias) ** 2)) / (seeds - 1));
      rows.push({
        Table: name,
        Queue: habit,
        'True accuracy': percent(mean(runs.map(({ real }) => real)), 1),
        'On screen, minus true (points ± s.e.)': `${fixed(bias, 1)} ± ${fixed(standardError, 1)}`,
        'Interval holds the truth': `${runs.filter(({ low, high, real }) => low <= real && real <= high).length} of ${seeds}`,
        'All labels held out, minus true': fixed(100 * mean(runs.map(({ naive, real }) => naive - real)), 1),
      });
      console.error(Object.values(rows[rows.length - 1]).join(' | '));
    }
  }
  printTable(rows);
}
