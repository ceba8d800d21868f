/** With 5% of the labels changed at random: the share of changed rows in a review list of that length. */
import type { Sample } from '@shared/sample/sample';
import { createWorkspace } from '@shared/kernel/workspace';
import { defaultFitSettings, isAutomatic } from '@shared/project/schemas/fit-settings';
import { findSuspects } from '@shared/labelling/learning/suspects';
import { seededRandom, shuffle } from '@shared/random/random';
import { fixed } from '@shared/words/format';
import { printTable } from '../frame/report';
import { publicTraining, type TableName } from '../frame/tables';
import { chosen, mean } from './backlog';

const CHANGED_SHARE = 0.05;
const SEEDS = 5;

/** `peer` is what scikit-learn's held-out probabilities find. */
const cases: { name: TableName; peer: number }[] = [
  { name: 'dry_bean', peer: 0.89 },
  { name: 'letter_recognition', peer: 0.71 },
  { name: 'banking77_train', peer: 0.9 },
];

export async function run(only: string[]): Promise<void> {
  const workspace = createWorkspace();
  const rows = [];
  for (const { name, peer } of chosen(cases, only)) {
    const truth = await publicTraining(name);
    const [total, classCount] = [truth.rows.length, truth.classes.length];
    const shares = Array.from({ length: SEEDS }, (_, seed) => {
      const random = seededRandom(seed + 1);
      const changed = new Set(
        shuffle(truth.rows.slice(), random).slice(0, Math.round(CHANGED_SHARE * total)),
      );
      const labels = truth.labels.map((label, row) =>
        changed.has(row) ? (label + 1 + Math.floor(random() * (classCount - 1))) % classCount : label,
      );
      const sample: Pick<Sample, 'training' | 'weighting' | 'group'> = {
        training: { ...truth, labels },
        weighting: 'none',
        group: null,
      };
      const counts = { total, used: total, unlabelled: 0, leftOut: 0 };
      const list = findSuspects(workspace, {
        ...sample,
        automatic: isAutomatic(defaultFitSettings, truth.columns),
        splitsCounts: false,
        counts,
        unusedColumns: [],
        notes: [],
      }).rows.slice(0, changed.size);
      const share = list.filter((row) => changed.has(row)).length / changed.size;
      console.error(`${name}, seed ${seed + 1}: ${fixed(share, 3)}`);
      return share;
    });
    rows.push({ Table: name, Found: fixed(mean(shares), 3), 'scikit-learn': fixed(peer, 2) });
  }
  printTable(rows);
}
