/** What came of scoring, for the screen, the command and the report. */
import { decimalsForShares, writtenAccuracy } from '../../evaluation/rounding';
import type { ColumnNote } from '../../table/type-column';
import type { Categories } from '../../fits/recoding';
import { count, percent, plural } from '../../words/format';
import { type FileTest, testOnFile } from '../file/file-test';
import type { FillIn } from '../fill-in';
import { type FinalCategories, type Totals, totalsOf } from '../final-categories';
import type { Scored } from '../scoring/scorer';
import type { Subject } from '../subject';

export interface Summary {
  rows: number;
  message: string;
  totals: Totals;
  fillIn: FillIn;
  /** What the accuracy rests on, or why there is none. */
  basis: string;
  caveat: Subject['caveat'];
  fileTest: FileTest | null;
  notes: ColumnNote[];
}

/** A stop of the slider. */
export const wantedText = (share: number): string => percent(share, decimalsForShares([share]));

/** A wider interval than this is too much for “about” to cover. */
const WIDEST_UNSAID = 0.05;

function messageOf({ person, model, needsChecking }: Totals, { tested, decimals }: FillIn): string {
  const open = model + needsChecking;
  if (open === 0) return 'Every row has a label, so there is nothing to fill in.';
  const rows = plural(open, person > 0 ? 'unlabelled row' : 'row');
  if (model === 0) return `Nothing is filled in, which leaves ${rows} to check.`;
  const isLoose = tested && tested.high - tested.low > WIDEST_UNSAID;
  const written = tested && writtenAccuracy(tested, decimals);
  const right = written
    ? ` at about ${written.accuracy} right${isLoose ? ` (${written.interval})` : ''}`
    : '';
  if (needsChecking === 0) return `Fill in ${open > 1 ? 'all ' : ''}${rows}${right}.`;
  return `Fill in ${percent(model / open)} of ${rows}${right}; check the other ${count(needsChecking)}.`;
}

function basisOf(
  { wanted, cutoff, tested, decimals, stops, best }: FillIn,
  { names, ofClass }: Categories,
): string {
  if (!tested && stops.length === 0)
    return 'This fit was not tested on held-out rows, so how often it is right is unknown.';
  if (!tested) {
    const most = best === null ? 'show no gain from leaving rows out' : `support at most ${wantedText(best)}`;
    return `${wantedText(wanted ?? stops[0])} right is out of reach: the held-out rows ${most}. More labels may help.`;
  }
  const rows = plural(tested.rows, 'held-out row');
  const which = cutoff > 0 ? `the ${rows} with a confidence of ${percent(cutoff, 1)} or more` : rows;
  const { accuracy, interval } = writtenAccuracy(tested, decimals);
  const merged = names.length < ofClass.length ? ', counting merged categories as one' : '';
  return `On ${which} the model was right ${accuracy} of the time (${interval})${merged}.`;
}

export function summaryOf(
  subject: Subject,
  scored: Scored,
  finals: FinalCategories,
  fillIn: FillIn,
): Summary {
  const totals = totalsOf(finals);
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
    basis: basisOf(fillIn, subject.scoring.categories),
    caveat: subject.caveat,
    fileTest,
    notes: [...subject.notes, ...scored.drift],
  };
}
