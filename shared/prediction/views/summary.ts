/** What came of scoring, for the screen, the command and the report. */
import { writtenAccuracy } from '../../evaluation/rounding';
import type { ColumnNote } from '../../table/type-column';
import { count, percent, plural } from '../../words/format';
import { type FileTest, testOnFile } from '../file/file-test';
import type { FillIn } from '../fill-in';
import { type FinalCategories, type Totals, totalsOf, unlabelledIn } from '../final-categories';
import type { Scored } from '../scoring/scorer';
import { type Filling, promiseOf } from '../promise/filling';
import type { RetestedKinds } from '../promise/retested-kinds';
import type { Subject } from '../subject';
import type { Estimates } from '../totals/estimate';
import { countingWords } from '../totals/words';

export interface Summary {
  rows: number;
  message: string;
  totals: Totals;
  fillIn: FillIn;
  /** What the accuracy rests on, or why there is none. */
  basis: string[];
  /** What to say of count weights and left-out rows. */
  counting: string;
  caveat: Subject['caveat'];
  fileTest: FileTest | null;
  notes: ColumnNote[];
}

/** A wider interval than this is too much for “about” to cover. */
const WIDEST_UNSAID = 0.05;

const SEARCHES_LEFT_OUT =
  'Rows like those that you labelled by a search do not count here, since none is left to fill in.';

function messageOf(totals: Totals, { tested, decimals }: FillIn): string {
  const { person, needsChecking } = totals;
  const open = unlabelledIn(totals);
  const filled = open - needsChecking;
  if (open === 0) return 'Every row has a label, so there is nothing to fill in.';
  const rows = plural(open, person > 0 ? 'unlabelled row' : 'row');
  if (filled === 0) return `Nothing is filled in, which leaves ${rows} to check.`;
  const isLoose = tested && tested.high - tested.low > WIDEST_UNSAID;
  const written = tested && writtenAccuracy(tested, decimals);
  const right = written
    ? ` at about ${written.accuracy} right${isLoose ? ` (${written.interval})` : ''}`
    : '';
  if (needsChecking === 0) return `Fill in ${open > 1 ? 'all ' : ''}${rows}${right}.`;
  return `Fill in ${percent(filled / open)} of ${rows}${right}; check the other ${count(needsChecking)}.`;
}

/** All that is known of some rows once they are scored. */
export interface Prediction {
  subject: Subject;
  retested: RetestedKinds;
  filling: Filling;
  scored: Scored;
  finals: FinalCategories;
}

export function summaryOf(
  { subject, retested, filling, scored, finals }: Prediction,
  estimates: Estimates,
): Summary {
  const totals = totalsOf(finals, estimates.all);
  const { fillIn, basis } = promiseOf(filling, retested, finals, subject.scoring.categories);
  const fileTest = subject.scoring.isOwn ? null : testOnFile(finals, scored.seen);
  // Labels that were not drawn at random can be far harder or easier than the rows that are filled in.
  const tested = subject.caveat?.code === 'no-fair-set' ? null : fillIn.tested;
  return {
    rows: finals.rowCount,
    message:
      fileTest?.score && totals.person === finals.rowCount
        ? fileTest.message
        : messageOf(totals, { ...fillIn, tested }),
    totals,
    fillIn,
    basis: subject.exhausted ? [...basis, SEARCHES_LEFT_OUT] : basis,
    counting: countingWords(subject),
    caveat: subject.caveat,
    fileTest,
    notes: [...subject.notes, ...scored.drift],
  };
}
