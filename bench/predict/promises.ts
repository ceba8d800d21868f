/** Whether rows that are filled in at 95% are that often right, when the later file differs from the sheet. */
import { InlineJobs } from '@engine/jobs/inline-jobs';
import { Predictions } from '@engine/prediction/predictions';
import { createWorkspace } from '@shared/kernel/workspace';
import { MODEL } from '@shared/prediction/final-categories';
import { sum } from '@shared/sum';
import { percent } from '@shared/words/format';
import { shifted, shifts } from '../../test/fixtures/made-up-shifts';
import { withSheet } from '../frame/engine';
import { printTable } from '../frame/report';

const SHEETS = 40;
const WANTED = 0.95;
/** The tests use the seeds below this. */
const FIRST_SEED = 1_000;

function trial(jobs: InlineJobs, shift: string, seed: number) {
  const { sheet, later, truths } = shifted(shift, seed);
  return withSheet(jobs, sheet, async ({ ask, drop, session }) => {
    await ask('project.setTarget', { column: 'y' });
    await ask('compare.fit');
    await ask('predict.setFillIn', { accuracy: WANTED });
    await ask('predict.openFile', { file: drop(later) });
    const { finals, summary, scored, filling } = await session.state(Predictions).summary('file');
    const rightAmong = (rows: Int32Array) =>
      rows.filter((row) => finals.names[finals.predicted(row)] === truths[row]).length;
    const filled = finals.rowsWhere((row) => finals.decidedBy(row) === MODEL);
    const trusting = finals.rowsWhere((row) => scored.confidence[row] >= filling.fillIns[0].cutoff);
    const covered = summary.totals.categories.filter(({ name, low, high }) => {
      const total = truths.filter((truth) => truth === name).length;
      return low <= total && total <= high;
    });
    return {
      rows: truths.length,
      filled: filled.length,
      right: rightAmong(filled),
      trusting: trusting.length,
      trustingRight: rightAmong(trusting),
      totals: summary.totals.categories.length,
      covered: covered.length,
    };
  });
}

/** `only` may give the number of sheets, and then words that pick among the cases. */
export async function run([sheets = String(SHEETS), ...words]: string[]): Promise<void> {
  const workspace = createWorkspace();
  const jobs = new InlineJobs(undefined, () => workspace);
  const lines = [];
  for (const shift of Object.keys(shifts)) {
    if (words.length > 0 && !words.some((word) => shift.includes(word))) continue;
    const trials: Awaited<ReturnType<typeof trial>>[] = [];
    for (let at = 0; at < Number(sheets); at++) trials.push(await trial(jobs, shift, FIRST_SEED + at));
    const share = (part: keyof (typeof trials)[0], whole: typeof part) => {
      const [some, all] = [part, whole].map((key) => sum(trials.map((each) => each[key])));
      return all > 0 ? percent(some / all, 1) : '–';
    };
    lines.push({
      'What differs in the later file': shift,
      'Filled in': share('filled', 'rows'),
      Right: share('right', 'filled'),
      'Sheets under 92%': trials.filter(({ right, filled }) => filled >= 50 && right < 0.92 * filled).length,
      'Filled in without a retest': share('trusting', 'rows'),
      'Right without': share('trustingRight', 'trusting'),
      'Totals in their range': share('covered', 'totals'),
    });
  }
  printTable(lines);
}
