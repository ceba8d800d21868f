/** How many labels "most useful next", with its random checks, needs to match so many random labels. */
import { percent } from '@shared/words/format';
import { printTable } from '../frame/report';
import type { TableName } from '../frame/tables';
import { Backlog, chosen, mean, sourceOf, workspaceFor } from './backlog';

/** `peer` is what one run of plain smallest-gap sampling needed in scikit-learn. Accuracy is taken every `step`. */
const cases: { name: TableName; random: number; peer: number; batch: number; step: number; seeds: number }[] =
  [
    { name: 'dry_bean', random: 1000, peer: 400, batch: 10, step: 50, seeds: 10 },
    { name: 'letter_recognition', random: 2000, peer: 1750, batch: 25, step: 50, seeds: 5 },
    { name: 'banking77_train', random: 3000, peer: 1700, batch: 50, step: 100, seeds: 3 },
  ];

export async function run(only: string[]): Promise<void> {
  const rows = [];
  for (const { name, random, peer, batch, step, seeds } of chosen(cases, only)) {
    const source = await sourceOf(name);
    const workspace = await workspaceFor(source);
    const start = () => Array.from({ length: seeds }, (_, seed) => new Backlog(workspace, source, seed + 1));
    const accuracyAt = (backlogs: Backlog[], kind: 'random' | 'useful', labels: number) =>
      mean(
        backlogs.map((backlog) => {
          backlog.label({ kind }, labels, kind === 'useful' ? batch : labels);
          return backlog.accuracy();
        }),
      );
    const goal = accuracyAt(start(), 'random', random);
    const backlogs = start();
    let labels = step * Math.ceil(peer / 2 / step);
    for (
      let reached;
      labels < random && (reached = accuracyAt(backlogs, 'useful', labels)) < goal;
      labels += step
    )
      console.error(`${name}: ${percent(reached, 1)} of ${percent(goal, 1)} at ${labels} labels`);
    rows.push({
      Table: name,
      Seeds: seeds,
      'Random labels': random,
      'Their accuracy': percent(goal, 1),
      'Labels to match': labels < random ? labels : 'not matched',
      'Plain smallest gap': peer,
    });
  }
  printTable(rows);
}
