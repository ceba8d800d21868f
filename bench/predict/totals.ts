/** How often the range of a total holds the truth, and how often a change is marked where there is none. */
import { InlineJobs } from '@engine/jobs/inline-jobs';
import { Predictions } from '@engine/prediction/predictions';
import { createWorkspace } from '@shared/kernel/workspace';
import type { Total } from '@shared/prediction/totals/estimate';
import { sum } from '@shared/sum';
import { percent } from '@shared/words/format';
import { type Backlog, backlog } from '../../test/fixtures/made-up-shifts';
import { withSheet } from '../frame/engine';
import { printTable } from '../frame/report';

const SHEETS = 200;
const FIRST_SEED = 1_000;

/** `readsDate` gives the plain model the date, whose months it then learns from a few rows each. */
type World = Backlog & { readsDate?: true };

const steady: Backlog['shares'] = () => [0.08, 0.3];
const outage: Backlog['shares'] = (month) => (month === 3 ? [0.3, 0.22] : [0.08, 0.3]);

const worlds: Record<string, World> = {
  'Steady, 60 labels, a good model': { rows: 1_200, labelled: 0.05, strength: 3, shares: steady },
  'Steady, 300 labels, a good model': { rows: 3_000, labelled: 0.1, strength: 3, shares: steady },
  'Steady, 300 labels, a poor model': { rows: 3_000, labelled: 0.1, strength: 0.7, shares: steady },
  'Steady, and the model reads the date': {
    rows: 3_000,
    labelled: 0.1,
    strength: 2,
    shares: steady,
    readsDate: true,
  },
  'Steady, all labelled': { rows: 600, labelled: 1, strength: 1, shares: steady },
  'One month’s surge, a good model': { rows: 3_000, labelled: 0.1, strength: 3, shares: outage },
  'One month’s surge, a middling model': { rows: 3_000, labelled: 0.1, strength: 1.5, shares: outage },
  'One month’s surge, a poor model': { rows: 3_000, labelled: 0.1, strength: 0.7, shares: outage },
};

const holds = ({ low, high }: Total, truth: number) => low - 1e-6 <= truth && truth <= high + 1e-6;

/** As a rule the model sees neither the date nor the amount, so their links to the categories are what it misses. */
function trial(jobs: InlineJobs, world: World, seed: number) {
  const { sheet, tickets } = backlog(world, seed);
  return withSheet(jobs, sheet, async ({ ask, session }) => {
    await ask('project.setTarget', { column: 'y' });
    await ask('compare.changeSettings', {
      ticked: { target: 'y', columns: world.readsDate ? ['x', 'date'] : ['x'] },
      plain: world.readsDate ?? false,
    });
    await ask('compare.fit');
    const predictions = session.state(Predictions);
    const byMonth = (measure: 'count' | 'share' | 'sum') =>
      predictions.counts('sheet', { by: 'date', period: 'month', cuts: null, measure, amount: 'amount' });
    const [counts, shares, sums] = [await byMonth('count'), await byMonth('share'), await byMonth('sum')];
    function covered({ categories, lines, all, measure }: typeof counts) {
      const truthOf = (topic: string, month?: number) =>
        sum(
          tickets
            .filter((ticket) => ticket.topic === topic && (month ?? ticket.month) === ticket.month)
            .map(({ amount }) => (measure === 'sum' ? amount : 1)),
        );
      return {
        all: all.cells.map((cell, at) => holds(cell, truthOf(categories[at].name))),
        months: lines.flatMap(({ cells }, month) =>
          cells.map((cell, at) => holds(cell, truthOf(categories[at].name, month))),
        ),
      };
    }
    const isMarked = ({ lines }: typeof counts) =>
      lines.some(({ cells }) => cells.some(({ change }) => change));
    const width = sum(counts.lines.flatMap(({ cells }) => cells.map(({ low, high }) => high - low)));
    return {
      counts: covered(counts),
      sums: covered(sums),
      marked: [counts, shares, sums].map(isMarked),
      halfWidth: width / 2 / counts.categories.length / world.rows,
    };
  });
}

/** `only` may give the number of sheets, and then words that pick among the cases. */
export async function run([sheets = String(SHEETS), ...words]: string[]): Promise<void> {
  const workspace = createWorkspace();
  const jobs = new InlineJobs(undefined, () => workspace);
  const lines = [];
  for (const [name, world] of Object.entries(worlds)) {
    if (words.length > 0 && !words.some((word) => name.includes(word))) continue;
    const trials: Awaited<ReturnType<typeof trial>>[] = [];
    for (let at = 0; at < Number(sheets); at++) trials.push(await trial(jobs, world, FIRST_SEED + at));
    const share = (flagsOf: (each: (typeof trials)[0]) => boolean[]) => {
      const flags = trials.flatMap(flagsOf);
      return percent(flags.filter(Boolean).length / flags.length);
    };
    lines.push({
      Sheet: name,
      Totals: share(({ counts }) => counts.all),
      'By month': share(({ counts }) => counts.months),
      Sums: share(({ sums }) => sums.all),
      'Sums by month': share(({ sums }) => sums.months),
      'Range, ± of a month’s rows': percent(sum(trials.map(({ halfWidth }) => halfWidth)) / trials.length),
      'Tables with a change marked': share(({ marked }) => marked),
    });
  }
  printTable(lines);
}
