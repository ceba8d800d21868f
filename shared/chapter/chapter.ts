/** A study as a chapter: its methods, its results with their tables and figures, and the R code. Plain data. */
import { checkSection } from '../study/print/check-sections';
import { describeSection, rowsSection } from '../study/print/describe-sections';
import {
  blockOddsSection,
  estimatesSection,
  interactionSection,
  oddsSection,
} from '../study/print/estimate-sections';
import { categoryToShow, predictionLead } from '../study/print/headline';
import { isCurved } from '../study/print/lines';
import type { Section } from '../study/print/section';
import { changesSection, probabilitiesSection } from '../study/print/show-sections';
import { blocksSection, testsSection } from '../study/print/test-sections';
import type { StudyResult } from '../study/result';
import { quoted } from '../words/format';
import { apaTable } from './apa';
import { R_DATA_FILE } from './data-file';
import { type Figure, oddsFigures, predictionFigure } from './figures';
import { methodsText } from './methods';
import { rCode } from './r-code';
import { blocksText, checksText, modelText, sampleText, shapesText } from './results';

export type Passage =
  | { kind: 'title' | 'heading' | 'subheading' | 'paragraph' | 'code'; text: string }
  | { kind: 'table'; number: number; section: Section }
  | { kind: 'figure'; number: number; figure: Figure };

export interface ChapterInput {
  study: StudyResult;
  /** The outcome and the columns, where the project knows more of them than their names. */
  /** Sentences about the columns. */
  measures: string[];
  version: string;
}

/** Where the model has no curve or interaction to draw, so many of its clearest columns are. */
const MOST_PLAIN_FIGURES = 1;

function predictionsToDraw(study: StudyResult) {
  const shaped = study.predictions.filter(({ column, across }) => across !== null || isCurved(study, column));
  const pOf = (name: string) => study.tests.find(({ column }) => column === name)?.p ?? 1;
  const clearest = [...study.predictions].sort((a, b) => pOf(a.column) - pOf(b.column));
  return shaped.length > 0 ? shaped : clearest.slice(0, MOST_PLAIN_FIGURES);
}

export function chapterOf({ study, measures, version }: ChapterInput): Passage[] {
  const numbers = { table: 0, figure: 0 };
  const passages: Passage[] = [{ kind: 'title', text: `What is linked to ${quoted(study.target)}` }];
  const add = (kind: 'heading' | 'subheading' | 'paragraph' | 'code', ...texts: string[]) =>
    passages.push(...texts.filter((text) => text !== '').map((text) => ({ kind, text })));

  /** A subheading, its text, a sentence that points to each table and figure, and then those. */
  function report(
    heading: string,
    texts: string[],
    tables: (Section | null)[],
    figures: Figure[] = [],
  ): void {
    const shown: Passage[] = [];
    const pointers: string[] = [];
    const lowered = (title: string) => title.charAt(0).toLowerCase() + title.slice(1);
    for (const section of tables.flatMap((each) => (each && each.rows.length > 0 ? apaTable(each) : []))) {
      shown.push({ kind: 'table', number: ++numbers.table, section });
      pointers.push(`Table ${numbers.table} gives the ${lowered(section.title).replace(/^the /, '')}.`);
    }
    for (const figure of figures) {
      shown.push({ kind: 'figure', number: ++numbers.figure, figure });
      pointers.push(`Figure ${numbers.figure} shows the ${lowered(figure.title)}.`);
    }
    if (shown.length === 0 && texts.join('') === '') return;
    add('subheading', heading);
    add('paragraph', ...texts, pointers.join(' '));
    passages.push(...shown);
  }

  add('heading', 'Method');
  for (const [heading, texts] of methodsText(study, measures, version)) report(heading, texts, []);

  add('heading', 'Results');
  const losesRows = study.description.steps.length > 0;
  report('Sample', [sampleText(study)], [describeSection(study), losesRows ? rowsSection(study) : null]);
  report('Odds ratios', modelText(study), [oddsSection(study), testsSection(study)], oddsFigures(study));
  report('Blocks', [blocksText(study)], [blocksSection(study), blockOddsSection(study)]);
  report('Curves and interactions', shapesText(study), [interactionSection(study)]);
  const drawn = predictionsToDraw(study);
  report(
    'Probabilities',
    [
      drawn
        .map((prediction) => predictionLead(study, prediction, categoryToShow(study, prediction)))
        .join(' '),
    ],
    [changesSection(study)],
    drawn.map((prediction) => predictionFigure(study, prediction)),
  );
  report('Checks of the model', [checksText(study)], []);

  add('heading', 'Appendix');
  report(
    'Further tables',
    [],
    [
      estimatesSection(study),
      probabilitiesSection(study, drawn),
      ...study.checks
        .map((check) => checkSection(study, check))
        .map((section) => section && { ...section, title: `Check of ${section.title.toLowerCase()}` }),
    ],
  );
  add('subheading', 'R code');
  add(
    'paragraph',
    `This code reproduces the estimates. It reads the analysed rows from ${R_DATA_FILE}, which Pigeonhole saves as “Data for R”.`,
  );
  add('code', rCode(study));
  return passages;
}
