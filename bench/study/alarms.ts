/** How often each check of Study raises an alarm where the model is true. */
import { createWorkspace, type Workspace } from '@shared/kernel/workspace';
import { Problem } from '@shared/problem';
import { seededRandom } from '@shared/random/random';
import { checksOf } from '@shared/study/checks/checks';
import type { Check } from '@shared/study/checks/result';
import { fitStudy } from '@shared/study/estimate/table';
import { checkNames } from '@shared/study/print/check-sections';
import { percent } from '@shared/words/format';
import { printTable } from '../frame/report';
import { drawStudy, type World } from './worlds';

const STUDIES = 1000;

/** Rows per estimate is a count, which chance does not trip. */
export const chanceChecks = [
  'straightness',
  'collinearity',
  'influence',
  'goodness-of-fit',
  'proportional-odds',
] as const;

const worlds: Record<string, World> = {
  '2 categories, 80 rows': { rows: 80, classes: 2 },
  '2 categories, 500 rows': { rows: 500, classes: 2 },
  '2 categories, 500 rows, strong links': { rows: 500, classes: 2, strength: 1.2 },
  '2 categories, 1,000 rows, 15 columns': {
    rows: 1000,
    classes: 2,
    numbers: 10,
    categories: [2, 2, 3, 4, 6],
    strength: 0.2,
  },
  '3 categories, 200 rows': { rows: 200, classes: 3 },
  '5 categories, 1,000 rows': { rows: 1000, classes: 5 },
  '4 ordered, 150 rows': { rows: 150, classes: 4, ordered: true },
  '7 ordered, 600 rows': { rows: 600, classes: 7, ordered: true, numbers: 6 },
  '3 categories, 600 rows, survey weights': { rows: 600, classes: 3, survey: true },
  '4 ordered, 600 rows, survey weights': { rows: 600, classes: 4, ordered: true, survey: true },
  '2 categories, 600 rows in 20 groups': { rows: 600, classes: 2, groups: 20 },
  '4 ordered, 600 rows in 60 groups': { rows: 600, classes: 4, ordered: true, groups: 60 },
};

/** By check: the share of alarms among the studies in which it ran. */
export function alarmRates(workspace: Workspace, world: World, studies: number, seed: number) {
  const random = seededRandom(seed);
  const checks: Check[] = [];
  for (let turn = 0; turn < studies; turn++) {
    const input = drawStudy(world, random);
    try {
      workspace.scoped(() => checks.push(...checksOf(fitStudy(workspace, input).fitted, input.files)));
    } catch (problem) {
      if (!(problem instanceof Problem && problem.code === 'ordered-separation')) throw problem;
    }
  }
  return chanceChecks.flatMap((name) => {
    const run = checks.filter((check) => check.name === name && check.verdict !== 'not-run');
    const alarms = run.filter(({ verdict }) => verdict === 'concern');
    return run.length > 0 ? { name, rate: alarms.length / run.length } : [];
  });
}

export function run(): void {
  const workspace = createWorkspace();
  printTable(
    Object.entries(worlds).map(([name, world], seed) => {
      const rates = alarmRates(workspace, world, STUDIES, seed);
      const cells = chanceChecks.map((check) => {
        const found = rates.find((each) => each.name === check);
        return [checkNames[check], found ? percent(found.rate, 1) : ''];
      });
      return { Study: name, ...Object.fromEntries(cells) };
    }),
  );
}
