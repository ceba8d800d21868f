/** The results text. */
import type { Check } from '../study/checks/result';
import { rowWords } from '../study/checks/words';
import { CLEAR } from '../study/p-values';
import {
  caveatOf,
  oddsLines,
  oddsPhrase,
  partnersOf,
  phraseOf,
  readableEffect,
  termOf,
} from '../study/print/lines';
import { rowsEach } from '../study/checks/enough-rows';
import { sentences } from '../study/print/section';
import type { Coefficient, Comparison, StudyResult } from '../study/result';
import { capitalised, count, figure, fixed, listed, plural, quoted } from '../words/format';
import { apaP, apaTest, bracketed, withoutZero } from './apa';
import { all } from './methods';

/** Further odds ratios are left to the table. */
const MOST_CITED = 12;

export function sampleText({
  description,
  target,
  completeRows,
  observations,
  weighting,
}: StudyResult): string {
  const { sheetRows, steps, columns } = description;
  const reasons = {
    'left-out': 'left out by the analyst',
    'no-outcome': `with no value for ${quoted(target)}`,
    'no-weight': 'with no weight',
    blank: 'with a missing predictor',
  };
  const losses = Object.entries(reasons).flatMap(([reason, words]) => {
    const rows = steps.reduce((total, step) => total + (step.reason === reason ? step.rows : 0), 0);
    return rows > 0 ? { rows, words } : [];
  });
  const why =
    losses.length === 1
      ? losses[0].words
      : losses.map(({ rows, words }) => `${count(rows)} ${words}`).join('; ');
  const differing = columns.flatMap(({ column, test }) =>
    test && test.p < CLEAR ? `${quoted(column)} (${apaP(test.p)})` : [],
  );
  return sentences(
    losses.length > 0
      ? `Of ${plural(sheetRows, 'row')}, ${count(sheetRows - completeRows)} ${sheetRows - completeRows > 1 ? 'were' : 'was'} excluded (${why}), which left ${count(completeRows)} for the models.`
      : `All ${plural(sheetRows, 'row')} were complete, and entered the models.`,
    weighting === 'counts' && `They stand for N = ${count(observations)} observations.`,
    differing.length > 0 &&
      `Taken one at a time, the categories of ${quoted(target)} differed in ${all(differing)}.`,
  );
}

function cited(study: StudyResult, line: Coefficient | Comparison): string {
  const { step, words } = readableEffect(study, line);
  const [term, name] = [termOf(study, line.column), quoted(line.column ?? '')];
  const against = ('against' in line && line.against) || (term?.kind === 'category' && term.baseline);
  const unit = term?.kind === 'date' ? term.unit : step === 1 ? 'unit' : figure(step);
  const subject =
    line.level === null
      ? `each further ${unit} of ${name}`
      : `${quoted(line.level)}${against ? ` rather than ${quoted(against)}` : ''} in ${name}`;
  const where =
    'given' in line && line.given ? ` where ${quoted(line.given.column)} was ${line.given.value}` : '';
  return `${subject}${where} (OR = ${words.ratio}, 95% CI ${bracketed(words.interval)}, ${apaP(line.interval.p)})`;
}

/** The clear lines, by equation and by direction. */
function linesText(study: StudyResult, lines: Coefficient[]): string {
  const clear = lines.filter(({ interval, column }) => interval.p < CLEAR && !caveatOf(study, column));
  const clearest = new Set([...clear].sort((a, b) => a.interval.p - b.interval.p).slice(0, MOST_CITED));
  const byEquation = [...new Set([...clearest].map((line) => line.class))].map((name) => {
    const own = clear.filter((line) => clearest.has(line) && line.class === name);
    const parts = [
      ['higher', own.filter(({ estimate }) => estimate > 0)] as const,
      ['lower', own.filter(({ estimate }) => estimate < 0)] as const,
    ].flatMap(([way, some]) =>
      some.length > 0 ? `${way} with ${all(some.map((line) => cited(study, line)))}` : [],
    );
    return `${capitalised(oddsPhrase(study, name))} were ${parts.join(', and ')}.`;
  });
  return sentences(
    ...byEquation,
    clear.length > MOST_CITED &&
      `The table has ${count(clear.length - MOST_CITED)} more that are significant.`,
  );
}

export function modelText(study: StudyResult): string[] {
  const { modelTest, fit, target } = study;
  const own = study.tests.filter(
    ({ column, p }) =>
      !Number.isNaN(p) && !['curve', 'interaction'].includes(termOf(study, column)?.kind ?? ''),
  );
  const [doubted, sound] = [
    own.filter(({ column }) => caveatOf(study, column)),
    own.filter(({ column }) => !caveatOf(study, column)),
  ];
  const named = (tests: typeof own) =>
    tests.map((test) => `${phraseOf(study, test.column)} (${apaTest(test)})`);
  const [linked, idle] = [
    named(sound.filter(({ p }) => p < CLEAR)),
    named(sound.filter(({ p }) => p >= CLEAR)),
  ];
  const plain = oddsLines(study, study).filter(
    ({ column }) => termOf(study, column)?.kind !== 'interaction' && partnersOf(study, column).length === 0,
  );
  const whole = sentences(
    !Number.isNaN(modelTest.p) &&
      `The model ${modelTest.p < CLEAR ? 'fitted' : 'did not fit'} significantly better than one with no predictors, ${apaTest(modelTest)}${fit ? `, Nagelkerke R² = ${withoutZero(fixed(fit.nagelkerke, 2))}` : ''}.`,
    linked.length > 0 &&
      `${own.length > 1 ? 'With the other predictors held constant, ' : ''}${quoted(target)} was associated with ${all(linked)}.`,
    idle.length > 0 && `There was no significant association with ${listed(idle, idle.length, 'or')}.`,
    doubted.length > 0 &&
      `The figures for ${all(doubted.map(({ column }) => phraseOf(study, column)))} cannot be taken at face value; see the checks of the model.`,
  );
  return [whole, linesText(study, plain)];
}

export function blocksText(study: StudyResult): string {
  if (study.blocks.length < 2) return '';
  return sentences(
    ...study.blocks.map((block, at) => {
      const added = `Block ${at + 1} (${all(block.columns.map((name) => phraseOf(study, name)))})`;
      if (Number.isNaN(block.p)) return `${added} could not be tested with so few groups.`;
      const before = at === 0 ? 'a model with no predictors' : 'the model before it';
      return `${added} ${block.p < CLEAR ? 'improved' : 'did not improve'} significantly on ${before}, Δ${apaTest(block)}.`;
    }),
  );
}

/** A paragraph for each curve and each interaction. */
export function shapesText(study: StudyResult): string[] {
  return study.tests.flatMap((test) => {
    const term = termOf(study, test.column);
    if (Number.isNaN(test.p) || (term?.kind !== 'curve' && term?.kind !== 'interaction')) return [];
    const isClear = test.p < CLEAR;
    if (term.kind === 'curve')
      return `The curve in ${quoted(term.column)} ${isClear ? 'fitted' : 'did not fit'} significantly better than a straight line, ${apaTest(test)}.`;
    const lines = study.comparisons.filter(
      ({ column, given }) => given && term.columns.includes(column) && term.columns.includes(given.column),
    );
    return sentences(
      `${capitalised(phraseOf(study, term.name))} was ${isClear ? '' : 'not '}significant, ${apaTest(test)}.`,
      isClear && linesText(study, lines),
    );
  });
}

/** Unlike the verdicts on the screen, these give no advice. */
function findingOf(study: StudyResult, check: Check): string {
  const isFine = check.verdict === 'fine';
  switch (check.name) {
    case 'straightness': {
      const bent = check.columns.filter((column) => column.bent);
      if (isFine)
        return 'No continuous predictor that was tested departed clearly from a straight line in the log odds.';
      return sentences(
        ...bent.map(
          (test) =>
            `The association with ${quoted(test.column)} was not linear, ${apaTest(test)}${test.course ? `: ${test.course}` : ''}. The model does not allow for that.`,
        ),
      );
    }
    case 'collinearity': {
      const [worst] = [...check.columns].sort((a, b) => b.perEstimate - a.perEstimate);
      return `${isFine ? 'Collinearity was low' : 'Collinearity was high'}: the largest variance inflation factor was ${fixed(worst.perEstimate, 2)}, for ${quoted(worst.column)}.`;
    }
    case 'influence':
      if (isFine) return 'No estimate was found to rest on a single row.';
      return sentences(
        ...check.found.map(
          ({ column, rows, shift, without }) =>
            `The estimate for ${phraseOf(study, column)} rested on ${rowWords(rows)}: without ${rows.length > 1 ? 'them' : 'it'}, the estimate moved by ${figure(shift, 2)} standard errors, and its test gave ${apaTest(without)}.`,
        ),
        ...check.strays.map(
          ({ column, rows }) =>
            `${capitalised(rowWords(rows))} lay far from all other values of ${quoted(column)}.`,
        ),
        'Such rows were kept in the analysis.',
      );
    case 'goodness-of-fit':
      return check.test
        ? `The Hosmer–Lemeshow test ${check.test.p < CLEAR ? 'indicated' : 'did not indicate'} a lack of fit, ${apaTest(check.test)}.`
        : '';
    case 'rows-per-estimate': {
      const each = rowsEach(check.observations / check.estimates);
      const counted =
        study.ordered && study.classes.length > 2
          ? 'effective observations'
          : 'observations of the rarest category';
      return `There were ${each} ${counted} for each estimate${isFine ? '' : ', fewer than the 10 that are usually advised'}.`;
    }
    case 'proportional-odds': {
      if (!check.test) return '';
      const weak = isFine && check.test.p < CLEAR ? ', though a stricter test did not confirm it' : '';
      return `Brant’s test ${check.test.p < CLEAR ? 'rejected' : 'did not reject'} proportional odds, ${apaTest(check.test)}${weak}.`;
    }
  }
}

export const checksText = (study: StudyResult): string =>
  sentences(
    ...study.checks.map((check) => (check.verdict === 'not-run' ? check.message : findingOf(study, check))),
  );
