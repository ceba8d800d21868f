/** How often a curve's 95% band holds the true curve, and how often a combination is named, in worlds with a known truth. */

import { curvesOf } from '@shared/explanation/curves/curves';
import { combinedInputs, overviewOf } from '@shared/explanation/overview';
import { createWorkspace, type Workspace } from '@shared/kernel/workspace';
import { fitModels } from '@shared/model/fit';
import { sigmoid } from '@shared/model/probability';
import type { Training } from '@shared/model/training';
import { normal, type Random, seededRandom } from '@shared/random/random';
import { sum } from '@shared/sum';
import { percent } from '@shared/words/format';
import { printTable } from '../frame/report';

type Row = Record<'a' | 'b' | 'c' | 'd', number>;

interface World {
  logOdds: (row: Row) => number;
  /** Between a and b. */
  correlation?: number;
  /** Makes a of a normal value. */
  shape?: (value: number) => number;
  /** Its one interaction. */
  together?: string;
}

const worlds: Record<string, World> = {
  idle: { logOdds: ({ b }) => b - 1 },
  straight: { logOdds: ({ a, b, c }) => 0.8 * a + b - 0.5 * c },
  hump: { logOdds: ({ a, b }) => 2.5 * Math.exp(-2 * (a - 0.5) ** 2) + b - 2 },
  step: { logOdds: ({ a, b, c }) => (a > 1 ? 3 : 0) + Math.abs(b) + 0.5 * c - 2.5 },
  correlated: { logOdds: ({ a, b }) => Math.sin(1.5 * a) + b, correlation: 0.9 },
  product: { logOdds: ({ a, b, c }) => 0.5 * a + 1.2 * a * c + b, together: 'a c' },
  corner: { logOdds: ({ a, b, d }) => (a > 0.5 && d < 0 ? 3 : 0) + b - 1.5, together: 'a d' },
  // The band was settled before these were tried.
  'long tail': { logOdds: ({ a, c }) => Math.log(a) + c - 1, shape: (value) => Math.exp(1.3 * value) },
  counts: {
    logOdds: ({ a, b }) => (a === 2 ? -1.5 : a > 3 ? 3 : 0) + b - 1,
    shape: (value) => Math.floor(Math.exp(0.4 + 0.6 * value)),
  },
  'rare, U-shaped': { logOdds: ({ a, b, c }) => 0.7 * a ** 2 + 0.5 * (b + c) - 4, correlation: 0.5 },
  triple: { logOdds: ({ a, c, d }) => 0.5 * a + 1.5 * Math.sign(a * c * (d + 0.3)), together: 'a c d' },
};

/** Rows, and how many tables of them. */
const sizes = [
  [300, 30],
  [3000, 15],
];

function rowsOf({ correlation = 0, shape = Number }: World, length: number, random: Random): Row[] {
  return Array.from({ length }, () => {
    const [a, own, c, d] = [normal(random), normal(random), normal(random), normal(random)];
    return { a: shape(a), b: correlation * a + Math.sqrt(1 - correlation ** 2) * own, c, d };
  });
}

function trial(workspace: Workspace, world: World, size: number, random: Random) {
  const rows = rowsOf(world, size, random);
  const training: Training = {
    columns: (['a', 'b', 'c', 'd'] as const).map((name) => ({
      kind: 'number',
      name,
      values: Float64Array.from(rows, (row) => row[name]),
    })),
    classes: ['no', 'yes'],
    rows: Int32Array.from(rows.keys()),
    labels: Int32Array.from(rows, (row) => Number(random() < sigmoid(world.logOdds(row)))),
    weights: null,
  };
  const [model] = fitModels(workspace, training, {
    methods: ['multinomial'],
    penalty: 'auto',
    automatic: true,
  });
  const ofClass = [0, 1];
  const categories = {
    names: model.classes,
    ofClass,
    exists: [true, true],
    rule: { kind: 'likeliest' as const },
  };
  const overview = overviewOf(workspace, { model, categories, learned: training, counted: false });
  const drawing = {
    model,
    overview,
    training,
    ofClass,
    counted: false,
    sought: 1,
    renamed: new Map<string, Map<string, string>>(),
  };
  const { predicted } = curvesOf(workspace, { ...drawing, column: 'a', reads: 'value' });
  const holds = predicted.map(({ x, low, high }) => {
    const truth = sum(rows.map((row) => sigmoid(world.logOdds({ ...row, a: x })))) / size;
    return Number(low[1] <= truth && truth <= high[1]);
  });
  const widths = predicted.map(({ low, high }) => high[1] - low[1]).sort((one, other) => one - other);
  const named = combinedInputs(overview).map((inputs) =>
    inputs
      .map(({ column }) => column)
      .sort()
      .join(' '),
  );
  return {
    covered: sum(holds) / holds.length,
    width: widths[widths.length >> 1],
    found: Number(named[0] === world.together),
    invented: Number(
      named.some((name) => !name.split(' ').every((column) => world.together?.includes(column))),
    ),
  };
}

export function run(): void {
  const workspace = createWorkspace();
  const random = seededRandom(16);
  const results = Object.entries(worlds).flatMap(([name, world]) =>
    sizes.map(([size, tables]) => {
      const trials = Array.from({ length: tables }, () => trial(workspace, world, size, random));
      const total = (figure: keyof (typeof trials)[number]) => sum(trials.map((each) => each[figure]));
      return {
        World: name,
        Rows: String(size),
        Tables: String(tables),
        Covered: percent(total('covered') / tables),
        'Median width': percent(total('width') / tables),
        'True combination first': world.together ? String(total('found')) : '',
        'False one named': String(total('invented')),
      };
    }),
  );
  printTable(results);
}
