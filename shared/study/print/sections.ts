/** A study's tables, by its four parts and in the order of a paper. */
import type { StudyResult } from '../result';
import { checkSection, checksSection } from './check-sections';
import { describeSection, rowsSection } from './describe-sections';
import { blockOddsSection, estimatesSection, interactionSection, oddsSection } from './estimate-sections';
import type { Section } from './section';
import { changesSection, probabilitiesSection } from './show-sections';
import { blocksSection, fitSection, testsSection } from './test-sections';

const makers = {
  describe: (study: StudyResult) => [describeSection(study), rowsSection(study)],
  estimate: (study: StudyResult) =>
    [
      oddsSection,
      interactionSection,
      blocksSection,
      blockOddsSection,
      estimatesSection,
      testsSection,
      fitSection,
    ].map((make) => make(study)),
  show: (study: StudyResult) => [probabilitiesSection(study), changesSection(study)],
  check: (study: StudyResult) => [
    checksSection(study),
    ...study.checks.map((check) => checkSection(study, check)),
  ],
};

export type Part = keyof typeof makers;

export function sectionsOf(study: StudyResult, parts = Object.keys(makers) as Part[]): Section[] {
  return parts.flatMap((part) => makers[part](study).flatMap((section) => section ?? []));
}
