/** The work behind each panel of Explain, and the statistical table's estimates beside statsmodels' where it has any. */
import { threadedWorkspace } from '@engine/threads/workspace';
import { combinationPictures } from '@shared/explanation/combinations/pictures';
import { curvesOf } from '@shared/explanation/curves/curves';
import { overviewOf } from '@shared/explanation/overview';
import { tellingWords } from '@shared/explanation/telling-words';
import { whatIf } from '@shared/explanation/what-if';
import { cellAt } from '@shared/explanation/what-if-form';
import { defaultChoices } from '@shared/project/schemas/table-choices';
import { statisticalTable } from '@shared/study/statistical-table';
import type { Workspace } from '@shared/kernel/workspace';
import { fitModels } from '@shared/model/fit';
import { methods } from '@shared/model/model';
import { fixedPenalty } from '@shared/model/penalty';
import type { Training } from '@shared/model/training';
import { Problem } from '@shared/problem';
import { dataFile } from '../frame/files';
import { MADE_UP_TARGET, madeUpCsv, madeUpTraining } from '../frame/made-up';
import { askPeer } from '../frame/peer';
import { duration, printTable, ratio } from '../frame/report';
import { publicTraining } from '../frame/tables';
import { fastest } from '../frame/timing';

interface Case {
  training: () => Training | Promise<Training>;
  peer?: () => { path: string; target: string };
}

const cases: Record<string, Case> = {
  anes96: {
    training: () => publicTraining('anes96'),
    peer: () => ({ path: dataFile('anes96.csv'), target: 'PID' }),
  },
  adult_train: { training: () => publicTraining('adult_train') },
  dry_bean: { training: () => publicTraining('dry_bean') },
  letter_recognition: {
    training: () => publicTraining('letter_recognition'),
    peer: () => ({ path: dataFile('letter_recognition.csv'), target: 'lettr' }),
  },
  banking77_train: { training: () => publicTraining('banking77_train') },
  '100000-rows': {
    training: () => madeUpTraining({ rows: 100_000 }),
    peer: () => ({ path: madeUpCsv(100_000), target: MADE_UP_TARGET }),
  },
  '1000000-rows': { training: () => madeUpTraining({ rows: 1_000_000 }) },
  '77-categories': {
    training: () => madeUpTraining({ rows: 10_000, numbers: 6, categories: [3], classes: 77 }),
  },
  '2000-columns': {
    training: () => madeUpTraining({ rows: 3000, numbers: 2000, categories: [], classes: 3 }),
  },
};

const timed = async (work: () => unknown) => duration((await fastest(work, 3, 2)).seconds);

async function timeTable(workspace: Workspace, training: Training, peer: Case['peer']) {
  let began = 0;
  const since = () => (performance.now() - began) / 1000;
  let seconds = Infinity;
  try {
    const input = { target: 'label', training, weighting: 'none' as const, choices: defaultChoices };
    const table = await fastest(() => {
      began = performance.now();
      return statisticalTable(workspace, input, { estimates: () => (seconds = Math.min(seconds, since())) });
    });
    const { method } = table.value;
    const whole = duration(table.seconds);
    const theirs = peer && askPeer<number | null>('explain/estimates.py', peer());
    return {
      Estimates: `${duration(seconds)}${method === 'firth' ? ' (Firth)' : ''}`,
      'With tests': whole,
      'statsmodels’ estimates': theirs
        ? `${duration(theirs)}, ${ratio(theirs, seconds)}`
        : peer
          ? 'none found'
          : '',
    };
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    return { Estimates: `refused in ${duration(since())}`, 'With tests': '', 'statsmodels’ estimates': '' };
  }
}

export async function run(only: string[]): Promise<void> {
  const workspace = threadedWorkspace();
  const rule = { kind: 'likeliest' as const };
  const results = [];
  for (const [name, { training: load, peer }] of Object.entries(cases)) {
    if (only.length > 0 && !only.includes(name)) continue;
    const training = await load();
    const models = fitModels(workspace, training, {
      methods,
      penalty: fixedPenalty(training),
      automatic: true,
    });
    const [model] = models;
    const [first] = training.columns;
    const cells = training.columns.map((column) => cellAt(column, 0));
    const ofClass = [...model.classes.keys()];
    const categories = { names: model.classes, ofClass, exists: ofClass.map(() => true), rule };
    const isText = first.kind === 'text';
    const measure = () => overviewOf(workspace, { model, categories, learned: training, counted: false });
    const overview = measure();
    const drawing = {
      model,
      overview,
      training,
      ofClass,
      counted: false,
      sought: null,
      renamed: new Map<string, Map<string, string>>(),
    };
    results.push({
      Table: name,
      'What matters': await timed(() => (isText ? tellingWords(workspace, model) : measure())),
      Curves: isText
        ? ''
        : await timed(() => curvesOf(workspace, { ...drawing, column: first.name, reads: 'value' })),
      Combinations: isText ? '' : await timed(() => combinationPictures(workspace, drawing)),
      'What if': await timed(() => whatIf(workspace, models, overview.effects, categories, cells, null)),
      ...(await timeTable(workspace, training, peer)),
    });
  }
  printTable(results);
}
