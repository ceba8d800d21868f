/** BANKING77 from the start: suggestions from names alone, and the model after 300 cards of the default queue. */
import { createWorkspace } from '@shared/kernel/workspace';
import { percent } from '@shared/words/format';
import { printTable } from '../frame/report';
import { Backlog, mean, sourceOf, workspaceFor } from '../labelling/backlog';

const CARDS = 300;
/** Cards between two refits. In the window it is one. */
const BATCH = 10;
const SEEDS = [1, 2, 3];

/** With `training`, a quarter of the training file stands in for the test file. Choose designs by that. */
export async function run(only: string[]): Promise<void> {
  const isTrial = only.includes('training');
  const source = await sourceOf('banking77_train', isTrial ? undefined : 'banking77_test');
  const { classes } = source.truth;
  const workspace = await workspaceFor(source);

  const fromNames = [workspace, createWorkspace()].map((own) => {
    const backlog = new Backlog(own, source, 1);
    backlog.addCategories(classes);
    return backlog.suggestedRight();
  });
  const after = (kind: 'useful' | 'random') =>
    SEEDS.map((seed) => {
      const backlog = new Backlog(workspace, source, seed);
      backlog.label({ kind }, CARDS, kind === 'useful' ? BATCH : CARDS);
      return backlog.accuracy();
    });
  const line = (what: string, shares: number[]) => ({
    From: what,
    Right: percent(mean(shares), 1),
    Runs: shares.map((share) => percent(share, 1)).join(', '),
  });
  printTable([
    line('names alone', [fromNames[0]]),
    line('names alone, without the encoder', [fromNames[1]]),
    line(`${CARDS} cards of Most useful next`, after('useful')),
    line(`${CARDS} random labels`, after('random')),
  ]);
}
