/** Folds mix old rows with new ones, and so cannot see a model age. This learns from the old and answers the newest. */
import type { Workspace } from '../kernel/workspace';
import type { Population } from '../model/deal';
import type { Newest } from '../project/schemas/comparison';
import type { HeldOut } from '../project/schemas/held-out';
import { type Dates, NEWEST_SHARE } from '../sample/newest';
import { newestSplit } from '../sample/splits';
import { sum } from '../sum';
import type { Candidate } from './candidate';
import { headlineRows, narrow } from './held-out';
import { holdOut, type Testing } from './hold-out';
import { average, estimateShare } from './intervals';
import { leadOver, NEGLIGIBLE } from './lead';
import { isRight, scoresOf, weighingOf } from './scores';

const FEWEST_ROWS = 20;
/** Newest rows that are simply harder get a 99% interval, since this test and the paired one share the false alarms. */
const WIDENING = (2.576 / 1.96) ** 2;

/** Whether the usual test flattered the very same rows, by having learned from their contemporaries. */
function isBehindOnSameRows(newest: HeldOut, usual: HeldOut): boolean {
  const wasRight = new Int8Array(newest.rows[newest.rows.length - 1] + 1).fill(-1);
  const usuallyRight = isRight(usual, usual.answers[0]);
  usual.rows.forEach((row, at) => (wasRight[row] = usuallyRight(at)));
  const shared = narrow(newest, (at) => wasRight[newest.rows[at]] >= 0);
  if (shared.rows.length === 0) return false;
  const lead = leadOver(
    { rounds: [[shared]], weigh: weighingOf },
    () => (at) => wasRight[shared.rows[at]],
    () => isRight(shared, shared.answers[0]),
  );
  return lead.low > 0;
}

/** `usual` has the same candidate's answers from the fit's own test. Null where there are too few rows to tell. */
export function testOnNewest(
  workspace: Workspace,
  population: Population,
  { column, times }: Dates,
  candidate: Candidate,
  usual: HeldOut,
  testing: Testing,
): Newest | null {
  const split = newestSplit(population, times, NEWEST_SHARE);
  if (!split || split.test.length < FEWEST_ROWS || split.test.length > 0.6 * times.length) return null;
  const [[all]] = holdOut(workspace, population, [[split]], [candidate], testing).rounds;
  const [newest, headline] = [headlineRows(all), headlineRows(usual)];
  const [scores] = scoresOf(newest, population.training.classes.length, 1);
  const accuracy = average(headline, isRight(headline, headline.answers[0]));
  const isAlike = (all.fair === null) === (usual.fair === null);
  const { high } = estimateShare(weighingOf(newest), isRight(newest, newest.answers[0]), WIDENING);
  const isShown = (isAlike && high < accuracy) || isBehindOnSameRows(all, usual);
  return {
    column,
    last: times.reduce((last, time) => (time > last ? time : last), -Infinity),
    rows: newest.counted ? sum(newest.weights) : newest.rows.length,
    scores,
    isLower: isShown && scores.accuracy < accuracy - NEGLIGIBLE,
  };
}
