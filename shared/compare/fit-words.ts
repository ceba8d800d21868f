/** How a fit was made, in words. */
import { count, figure, listed, percent, plural, quoted } from '../words/format';
import type { Fit, RowCounts } from '../project/schemas/fit';
import { defaultFitSettings, type FitSettings, type Test } from '../project/schemas/fit-settings';

export function rowsSentence({ total, used, unlabelled, leftOut }: RowCounts): string {
  if (used === total) return `All ${plural(total, 'row')} are labelled and used.`;
  const others = [
    ...(unlabelled > 0 ? [`${count(unlabelled)} unlabelled`] : []),
    ...(leftOut > 0 ? [`${count(leftOut)} left out`] : []),
  ];
  return `Of ${plural(total, 'row')}, ${count(used)} are used, ${others.join(' and ')}.`;
}

export function testWords(test: Test): string {
  switch (test.kind) {
    case 'folds':
      return `${test.folds} folds`;
    case 'split':
      return `a random ${percent(test.share)} of the rows`;
    case 'newest':
      return `the newest ${percent(test.share)} by ${quoted(test.column)}`;
    case 'last-file':
      return 'the rows added last';
    case 'file':
      return 'a separate file';
    case 'none':
      return 'no test';
  }
}

export function testSentence({ comparison, settings, detail, notes }: Fit): string {
  if (!comparison) return 'No rows were held out, so nothing is known of how often it is right.';
  const { rows, fair, folds, rounds } = comparison;
  const isOneByOne = notes.some(({ code }) => code === 'one-by-one');
  const narrowed = isOneByOne
    ? `the ${plural(rows, 'row')} labelled one by one`
    : `the fair set, a random ${plural(rows, 'row')}`;
  const tested = fair ? narrowed : plural(rows, 'row');
  if (folds === 1) {
    const source = detail?.testSheet ? quoted(detail.testSheet.fileName) : testWords(settings.test);
    return `Tested on ${tested} that the tested models never saw: ${source}.`;
  }
  const repeated = rounds > 1 ? `, in ${rounds} rounds. The most typical round is shown` : '';
  return `Tested on ${tested}, each held out in turn in ${folds} folds (cross-validation)${repeated}.`;
}

/** The options that are not at their defaults. */
export function optionWords(settings: FitSettings): string[] {
  const { test, weight, surveyWeights, countWeights, group, plain, penalty, seed, equalImportance } =
    settings;
  const usualTest = JSON.stringify(test) === JSON.stringify(defaultFitSettings.test);
  return [
    !usualTest && (test.kind === 'none' ? 'not tested' : `tested on ${testWords(test)}`),
    weight !== null &&
      `${surveyWeights ? 'survey weights' : countWeights ? 'counts' : 'weights'} ${quoted(weight)}`,
    group !== null && `groups ${quoted(group)}`,
    plain && 'plain model',
    penalty !== 'auto' && `penalty ${figure(penalty)}`,
    seed !== defaultFitSettings.seed && `seed ${seed}`,
    equalImportance && 'rare categories equally important',
  ].filter((words) => words !== false);
}

/** How a fit's columns differ from another's: "without “age”". Null if they do not. */
export function columnChange(fit: Fit, before: Fit | undefined): string | null {
  if (before?.target !== fit.target) return null;
  const onlyIn = (one: Fit, other: Fit) => {
    const known = new Set(other.features);
    const names = one.features.filter((name) => !known.has(name));
    return names.length > 3 ? plural(names.length, 'column') : listed(names.map(quoted));
  };
  const [added, dropped] = [onlyIn(fit, before), onlyIn(before, fit)];
  return [added && `with ${added}`, dropped && `without ${dropped}`].filter(Boolean).join(', ') || null;
}
