/** Draws tables from a known multinomial model, and counts how often each odds ratio's 95% interval holds the true one. */
import { defaultChoices } from '@shared/project/schemas/table-choices';
import { fitStudy, intervalBudget, tableOf } from '@shared/study/estimate/table';
import { createWorkspace } from '@shared/kernel/workspace';
import { softmax } from '@shared/model/probability';
import { normal, type Random, seededRandom } from '@shared/random/random';
import type { InputColumn } from '@shared/table/column';
import { percent } from '@shared/words/format';
import { draw } from '../frame/made-up';
import { printTable } from '../frame/report';
import { studyInputOf } from '../frame/study-input';

const TABLES = 300;
const LEVELS = ['a', 'b', 'c'];
/** What the pooled coverage must be where rows are plenty. */
const [LEAST, MOST] = [0.93, 0.97];

interface Scenario {
  rows: number;
  plenty: boolean;
  /** Rows of the first category, and of high scores, are sampled less often and weighted up to match. */
  survey?: boolean;
}

const scenarios: Scenario[] = [
  { rows: 60, plenty: false },
  { rows: 200, plenty: false },
  { rows: 1000, plenty: true },
  { rows: 5000, plenty: true },
  { rows: 2000, plenty: true, survey: true },
];

/** Three to five categories, two correlated numbers on different scales, and a column of three values. */
function drawStudy({ rows, survey }: Scenario, random: Random) {
  const classes = ['0', '1', '2', '3', '4'].slice(0, 3 + Math.floor(3 * random()));
  // For each category: the intercept, then score, pay, b and c. The first category is the reference.
  const truth = classes.map((_, at) =>
    [0.3, 0.05, 5e-5, 0.6, 0.6].map((size) => (at === 0 ? 0 : size * normal(random))),
  );
  const [score, pay, weights] = [0, 0, 0].map(() => new Float64Array(rows));
  const [codes, labels] = [new Int32Array(rows), new Int32Array(rows)];
  for (let row = 0; row < rows;) {
    score[row] = 10 * normal(random);
    pay[row] = 500 * score[row] + 8000 * normal(random);
    codes[row] = draw([0.5, 0.35, 0.15], random);
    const features = [1, score[row], pay[row], Number(codes[row] === 1), Number(codes[row] === 2)];
    const scores = truth.map((own) => own.reduce((sum, weight, at) => sum + weight * features[at], 0));
    labels[row] = draw(softmax(scores), random);
    weights[row] = survey ? (labels[row] === 0 ? 2 : 1) * (score[row] > 0 ? 3 : 1) : 1;
    if (random() < 1 / weights[row]) row++;
  }
  const columns: InputColumn[] = [
    { kind: 'number', name: 'score', values: score },
    { kind: 'number', name: 'pay', values: pay },
    { kind: 'category', name: 'group', levels: LEVELS, codes },
  ];
  return { truth, training: { columns, classes, labels, weights, rows: labels.map((_, row) => row) } };
}

export function run(): void {
  const workspace = createWorkspace();
  const results = scenarios.map((scenario, seed) => {
    const random = seededRandom(seed);
    let [intervals, covered, separated] = [0, 0, 0];
    for (let turn = 0; turn < TABLES; turn++) {
      const { truth, training } = drawStudy(scenario, random);
      const input = studyInputOf(training, {
        weighting: scenario.survey ? 'survey' : 'none',
        choices: { ...defaultChoices, convention: 'first' },
      });
      const { method, coefficients } = workspace.scoped(() => {
        const { fitted } = fitStudy(workspace, input);
        return tableOf(fitted, input, [], intervalBudget(fitted, input));
      });
      if (method === 'firth') separated++;
      for (const { class: category, column, level, interval } of coefficients) {
        if (column === null) continue;
        const effect = truth[Number(category)][1 + ['score', 'pay', 'b', 'c'].indexOf(level ?? column)];
        intervals++;
        if (interval.low <= effect && effect <= interval.high) covered++;
      }
    }
    const share = covered / intervals;
    const missed = share < LEAST || share > MOST;
    return {
      Rows: `${scenario.rows}${scenario.survey ? ', survey weights' : ''}`,
      Tables: TABLES,
      'Firth’s fit': separated,
      Intervals: intervals,
      Covered: percent(share, 1),
      Target: scenario.plenty ? `${percent(LEAST)} to ${percent(MOST)}${missed ? ', missed' : ''}` : '',
    };
  });
  printTable(results);
}
