/** How much of each kind of row is filled in, and what that promises of them all. */
import { answerNames, narrow } from '../../evaluation/held-out';
import { decimalsFor, decimalsForShares, writtenAccuracy } from '../../evaluation/rounding';
import { type Categories, heldOutNames } from '../../fits/recoding';
import type { HeldOut } from '../../project/schemas/held-out';
import { type RuleTests, testsOfRules, withRules } from '../../rules/held-out';
import { standsForOpenRows } from '../../rules/labelled-searches';
import { sum } from '../../sum';
import { percent, plural } from '../../words/format';
import { type FillIn, FillInCurve, untestedFillIn } from '../fill-in';
import { type FinalCategories, MODEL, PERSON, RULE } from '../final-categories';
import type { Subject } from '../subject';
import { rulesPromise } from './rules';
import { type RetestedKinds, NEGLIGIBLE_SHARE } from './retested-kinds';
import { type Cutoffs, KINDS, LATER, ODD, USUAL } from './kinds';
import { cutoffForTestedShare } from './sharpness';

/** A retest is one run of a stand-in for the model, so it must clear the wanted accuracy by this many standard errors. */
const CAUTION = 1;

export interface Filling {
  /** By kind. */
  fillIns: FillIn[];
  cutoffs: Cutoffs;
  /** Null without rules, or without a test. */
  ruleTests: RuleTests | null;
}

/** The held-out rows that stand for those still to be filled in. */
export const likeOpenRows = (heldOut: HeldOut, exhausted: Subject['exhausted']): HeldOut =>
  exhausted ? narrow(heldOut, standsForOpenRows(heldOut.rows, exhausted)) : heldOut;

function usualFillIn(
  curve: FillInCurve | null,
  wanted: number | null,
  confidences: RetestedKinds['confidences'],
): FillIn {
  if (!curve) return untestedFillIn(wanted);
  const fillIn = curve.at(wanted);
  const raised = cutoffForTestedShare(fillIn, confidences);
  const stricter = raised === null ? null : curve.at(wanted, raised);
  return stricter?.tested ? stricter : fillIn;
}

/** `usualCurve` is from the fit's own test. No other kind gets a lower cutoff. */
export function fillingOf(
  usualCurve: FillInCurve | null,
  wanted: number | null,
  { kinds, retests, confidences }: RetestedKinds,
  { scoring, ruling, exhausted }: Subject,
  tested: HeldOut | null,
): Filling {
  const { categories } = scoring;
  const usual = usualFillIn(usualCurve, wanted, confidences);
  const fillIns = retests.map((retest, kind) => {
    if (kind === USUAL) return usual;
    if (!retest) return untestedFillIn(wanted);
    const names = answerNames(retest.heldOut, categories.names, categories.several?.separator);
    const heldOut = withRules(likeOpenRows(retest.heldOut, exhausted), ruling.project, names);
    const curve = new FillInCurve(heldOut, names, { folds: retest.folds, caution: CAUTION });
    return curve.at(wanted, usual.cutoff);
  });
  return {
    fillIns,
    cutoffs: { kinds, least: fillIns.map(({ cutoff }) => cutoff) },
    ruleTests:
      tested && ruling.tested && testsOfRules(tested, ruling.tested, heldOutNames(tested, categories)),
  };
}

/** A stop of the slider. */
export const wantedText = (share: number): string => percent(share, decimalsForShares([share]));

/** The unlabelled rows of one kind. */
interface Part {
  kind: number;
  fillIn: FillIn;
  open: number;
  filled: number;
}

function partsOf({ fillIns, cutoffs: { kinds } }: Filling, finals: FinalCategories): Part[] {
  const parts = KINDS.map((kind) => ({ kind, fillIn: fillIns[kind], open: 0, filled: 0 }));
  for (let row = 0; row < finals.rowCount; row++) {
    const by = finals.decidedBy(row);
    if (by !== PERSON) parts[kinds?.[row] ?? USUAL].open++;
    if (by === MODEL || by === RULE) parts[kinds?.[row] ?? USUAL].filled++;
  }
  const present = parts.filter(({ open }) => open > 0);
  return present.length > 0 ? present : [parts[USUAL]];
}

/** Each kind counts by its filled rows. Their tests share rows, so the ends of their intervals are averaged too. */
function blended(parts: Part[]): FillIn {
  const bySize = [...parts].sort((a, b) => b.filled - a.filled || b.open - a.open);
  const [{ fillIn: leading }] = bySize;
  const [stops] = parts.map(({ fillIn }) => fillIn.stops).sort((a, b) => b.length - a.length);
  const tests = parts.flatMap(({ fillIn: { tested }, filled }) =>
    tested && filled ? { tested, filled } : [],
  );
  const [covered, filled] = [tests, parts].map((some) => sum(some.map((part) => part.filled)));
  if (filled - covered > 2 * NEGLIGIBLE_SHARE * filled) return { ...leading, stops, tested: null };
  if (tests.length < 2 || !leading.tested) return { ...leading, stops };
  const mean = (figure: 'accuracy' | 'low' | 'high') =>
    sum(tests.map((test) => test.filled * test.tested[figure])) / covered;
  const tested = { ...leading.tested, accuracy: mean('accuracy'), low: mean('low'), high: mean('high') };
  return { ...leading, stops, tested, decimals: decimalsFor([tested]) };
}

function testWords(
  { wanted, cutoff, tested, decimals, stops, best }: FillIn,
  rowWords: string,
  hasRules: boolean,
): string {
  if (!tested) {
    const most = best === null ? 'show no gain from leaving rows out' : `support at most ${wantedText(best)}`;
    return `${wantedText(wanted ?? stops[0])} right is out of reach: the ${rowWords}s ${most}.`;
  }
  const rows = plural(tested.rows, rowWords);
  const which =
    cutoff > 0
      ? `the ${rows} with ${hasRules ? 'a rule or ' : ''}a confidence of ${percent(cutoff, 1)} or more`
      : rows;
  const { accuracy, interval } = writtenAccuracy(tested, decimals);
  return `On ${which} ${hasRules ? 'the rules and the model were' : 'the model was'} right ${accuracy} of the time (${interval}).`;
}

const wasTested = ({ tested, stops }: FillIn) => tested !== null || stops.length > 0;

function usualWords(fillIn: FillIn, { names, ofClass, several }: Categories, hasRules: boolean): string {
  const words = testWords(fillIn, 'test row', hasRules);
  if (!fillIn.tested) return `${words} More labels may help.`;
  const merged = names.length < ofClass.length ? ' That counts merged categories as one.' : '';
  const { share } = fillIn.tested;
  return `${words}${share < 1 ? ` They were ${percent(share)} of all that were tested.` : ''}${merged}${several ? ' A row is right only if all its categories are.' : ''}`;
}

function unusualWords({ kind, open, filled, fillIn }: Part, oddWords: string, hasRules: boolean): string {
  const [has, is] = open === 1 ? ['has', 'is'] : ['have', 'are'];
  const traits = [kind & LATER && `${is} newer than the labelled ones`, kind & ODD && `${has} ${oddWords}`];
  const subject = `${plural(open, 'row')} ${traits.filter(Boolean).join(' and ')}`;
  if (!wasTested(fillIn))
    return `${subject}, which was not tested${filled > 0 ? '' : `, so ${open === 1 ? 'it needs' : 'they need'} checking`}.`;
  const how = [kind & LATER && 'on the newest rows', kind & ODD && 'with such cells']
    .filter(Boolean)
    .join(', ');
  return `${subject}, so the model was tested again ${how}. ${testWords(fillIn, 'retested row', hasRules)}`;
}

export interface Promised {
  /** Of all kinds together. */
  fillIn: FillIn;
  /** What the accuracy rests on, or why there is none: a sentence or two for each kind. */
  basis: string[];
}

export function promiseOf(
  filling: Filling,
  { oddWords }: RetestedKinds,
  finals: FinalCategories,
  categories: Categories,
): Promised {
  const usual = filling.fillIns[USUAL];
  if (!wasTested(usual))
    return {
      fillIn: usual,
      basis: ['This fit was not tested on held-out rows, so how often it is right is unknown.'],
    };
  const parts = partsOf(filling, finals);
  const rules = rulesPromise(finals, filling.ruleTests);
  const hasRules = finals.ruled !== null;
  const fillIn = blended(parts);
  return {
    fillIn: rules.isTested ? fillIn : { ...fillIn, tested: null },
    basis: [
      ...parts.map((part) =>
        part.kind === USUAL
          ? usualWords(part.fillIn, categories, hasRules)
          : unusualWords(part, oddWords, hasRules),
      ),
      ...rules.words,
    ],
  };
}
