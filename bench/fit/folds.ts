/**
 * Both methods, five folds, the penalty search and the final fits. Pigeonhole starts from columns and encodes inside
 * every fold. scikit-learn is given ready features, and for text only the words and pairs.
 */
import { threadedWorkspace } from '@engine/threads/workspace';
import { foldRounds } from '@shared/sample/splits';
import type { Workspace } from '@shared/kernel/workspace';
import { encodeTraining } from '@shared/model/encoded';
import { fitModels } from '@shared/model/fit';
import { predictHeldOut } from '@shared/model/held-out';
import { methods, type Model } from '@shared/model/model';
import { fixedPenalty } from '@shared/model/penalty';
import { reweighted, type Training } from '@shared/model/training';
import { madeUpTraining } from '../frame/made-up';
import { duration, printTable, ratio } from '../frame/report';
import { publicTraining } from '../frame/tables';
import { fastest } from '../frame/timing';
import { timePeer } from './peer';
import { chosen, withoutPieces } from './race';

const tables = [
  { name: 'letter_recognition', load: () => publicTraining('letter_recognition'), target: 2 },
  { name: 'dry_bean', load: () => publicTraining('dry_bean'), target: 2 },
  { name: 'adult', load: () => publicTraining('adult_train'), target: 2 },
  { name: 'BANKING77', load: () => publicTraining('banking77_train'), target: 2 },
  { name: 'Made-up, 100,000 rows', load: () => madeUpTraining({ rows: 100_000 }), target: 5 },
];

/** Returns the seconds until the first held-out answers. */
function compare(workspace: Workspace, training: Training): number {
  const began = performance.now();
  const population = { training, groups: null, counted: false };
  const [splits] = foldRounds(population, 5, 0, 1);
  const start: Model[] = [];
  let first = Infinity;
  for (const { model } of predictHeldOut(workspace, training, splits, { methods, penalty: 'auto' })) {
    start[methods.indexOf(model.method)] = model;
    first = Math.min(first, (performance.now() - began) / 1000);
  }
  fitModels(workspace, training, { methods, penalty: 'auto', start });
  return first;
}

export async function run(only: string[]): Promise<void> {
  const workspace = threadedWorkspace();
  const results = [];
  for (const { name, load, target } of chosen(tables, only)) {
    const training = await load();
    const ours = await fastest(() => compare(workspace, training), 3);
    const peer = workspace.scoped(() =>
      timePeer(
        withoutPieces(encodeTraining(workspace, reweighted(training, null))),
        'compare',
        fixedPenalty(training),
      ),
    );
    results.push({
      Table: name,
      'First fold': duration(ours.value),
      All: duration(ours.seconds),
      'scikit-learn': duration(peer.seconds),
      'Ratio (target)': ratio(peer.seconds, ours.seconds, target),
    });
  }
  printTable(results);
}
