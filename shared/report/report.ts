/** The report for a colleague, as one HTML page. It holds figures and names, and rows only when asked. */
import { commonestMixUps, reportOf } from '../evaluation/confusion';
import { methodNames } from '../evaluation/methods';
import { mixUpWords } from '../evaluation/sentences';
import { filesOf, type ModelInUse } from '../fits/in-use';
import type { ModelWarning } from '../fits/warnings';
import type { MethodResult, Result } from '../compare/result';
import { tallyHeadings, tallyLines } from '../compare/several';
import { resultWithRules } from '../compare/with-rules';
import { rulesOf } from '../rules/matches';
import { conditionWords } from '../rules/words';
import { deciders } from '../export/names';
import { showRow } from '../grid/shown-rows';
import { sectionHtml } from '../study/print/html';
import { checksSection } from '../study/print/check-sections';
import { headline } from '../study/print/headline';
import { sectionsOf } from '../study/print/sections';
import type { Counts } from '../prediction/counts/counts';
import { type FinalCategories, type Tally, unlabelledIn } from '../prediction/final-categories';
import { OVERLAP_EXPLAINED, TOTALS_EXPLAINED, totalText } from '../prediction/totals/words';
import { sum } from '../sum';
import type { StudyResult } from '../study/result';
import type { Summary } from '../prediction/views/summary';
import type { Table } from '../project/table';
import { count, dateAndTime, fixed, listed, percent, plural, quoted } from '../words/format';
import { chapter, paragraphs, tableHtml } from './blocks';
import { countsHtml } from './counts';
import { matrixHtml, MOST_DRAWN } from './matrix';
import { methodsParagraph } from './methods';
import { htmlPage } from './page';
import { type Why, whyChapter } from './why';

interface ReportFacts {
  table: Table;
  inUse: ModelInUse;
  warnings: ModelWarning[];
  /** The rows that were predicted: the project's own, or another file's. */
  predicted: { table: Table; finals: FinalCategories; summary: Summary };
  /** Each of these, or why there is none. Null if it was not asked for. */
  counts: Counts | string | null;
  statistics: StudyResult | string | null;
  why: Why;
  /** For each of the rows that the report lists. Null if it lists none. */
  reasons: string[][] | null;
  version: string;
}

const MOST_MIX_UPS = 5;
const COLUMNS_IN_REPORT = 4;
const CHARACTERS_IN_CELL = 160;

const fileList = (names: string[]) => listed(names.map(quoted), 12);

function dataChapter({ table, inUse: { fit, model } }: ReportFacts, result: Result): string {
  const inputs = model.design.columns.map(({ name, kind }) => `${quoted(name)} (${kind})`);
  const unused = fit.unusedColumns.map(({ column }) => quoted(column));
  const { seen, later } = filesOf(table, fit);
  return chapter(
    'The data',
    paragraphs([
      `The rows come from ${fileList(seen)}. ${result.account[1]}`,
      later.length > 0 &&
        `The rows of ${fileList(later)} joined the project after this fit, which never saw them.`,
      `The model learned from ${listed(inputs, 40)}.`,
      unused.length > 0 && `It did not use ${listed(unused, 20)}.`,
    ]),
  );
}

function matrixBlocks({ classes, methods }: Result, chosen: MethodResult): string[] {
  const drawn = (classes.length > MOST_DRAWN ? [] : classes.length > 2 ? methods : [chosen]).map((each) => {
    const name = classes.length > 2 ? `${methodNames[each.method]}: ` : '';
    const right = `${each.written.accuracy} right (${each.written.interval})`;
    return matrixHtml(name + right, classes, each.confusion);
  });
  const mixUps = commonestMixUps(chosen.confusion, MOST_MIX_UPS).map((mixUp) => mixUpWords(mixUp, classes));
  const { categories, macro, weighted } = reportOf(chosen.confusion);
  const names = [...classes, 'Average of categories (macro)', 'Average of rows (weighted)'];
  const lines = [...categories, macro, weighted].map(({ support, precision, recall, f1 }, at) => [
    names[at],
    count(support),
    ...[precision, recall, f1].map((share) => (share === null ? '–' : percent(share, 1))),
  ]);
  return [
    `<div class="matrices">${drawn.join('\n')}</div>`,
    paragraphs(
      [
        drawn.length > 0 &&
          'Each line of a confusion matrix is a label, and each column an answer. Right answers lie on the diagonal. Brackets give 95% intervals.',
      ],
      'note',
    ),
    paragraphs([mixUps.length > 0 && `The commonest mix-ups: ${mixUps.join('; ')}.`]),
    tableHtml(
      'By category, for the model in use',
      ['Category', 'Rows', 'Precision', 'Recall', 'F1'],
      lines,
      1,
      'Precision is the share of that answer that was right; recall is the share of that label that was found; F1 is their harmonic mean.',
    ),
  ];
}

function accuracyChapter(result: Result): string {
  const { classes, methods, method, account, sentences, notes, warnings, several } = result;
  const chosen = methods.find((each) => each.method === method);
  if (!chosen) return chapter('How often it is right', paragraphs([account[0]]));
  return chapter(
    'How often it is right',
    paragraphs([
      `${account[0]} The log loss of the model in use is ${fixed(chosen.logLoss, 3)}.`,
      sentences?.probabilities,
      sentences?.baselines,
      ...notes.filter((note) => !warnings.includes(note)).map(({ message }) => message),
    ]),
    ...(several
      ? [tableHtml('By category', tallyHeadings, tallyLines(several, classes), 1)]
      : matrixBlocks(result, chosen)),
  );
}

function rulesChapter({ table, inUse }: ReportFacts): string {
  const lines = rulesOf(table, inUse.fit.target).map((rule, place) => [
    String(place + 1),
    conditionWords(table, rule),
    rule.category,
  ]);
  if (lines.length === 0) return '';
  return chapter(
    'Rules',
    tableHtml(
      'The first that matches an unlabelled row decides it, before the model',
      ['Rule', 'Where', 'Category'],
      lines,
      3,
    ),
  );
}

function totalsChapter({ predicted: { table, summary } }: ReportFacts): string {
  const { totals, basis, fileTest, counting } = summary;
  const tallies = ({ person, rule, model, needsChecking }: Tally) =>
    [person, ...(totals.rule > 0 ? [rule] : []), model, needsChecking].map(count);
  const lines = totals.categories.map((line) => [line.name, totalText(line), ...tallies(line)]);
  const whole = totals.overlap ? '' : count(sum(totals.categories.map(({ estimate }) => estimate)));
  const isEstimated = unlabelledIn(totals) > 0;
  const footnotes = [
    isEstimated && TOTALS_EXPLAINED,
    totals.overlap && OVERLAP_EXPLAINED,
    counting,
    totals.needsChecking > 0 && 'A row still to check stands under the category that the model leans to.',
  ];
  return chapter(
    'Totals',
    paragraphs([...(isEstimated ? [summary.message, ...basis] : []), fileTest?.message, fileTest?.details]),
    tableHtml(
      `The ${plural(summary.rows, 'row')} of ${fileList(table.sheets.map(({ fileName }) => fileName))}`,
      [
        'Category',
        isEstimated ? 'Estimated total' : 'Total',
        'Labelled',
        ...(totals.rule > 0 ? ['Filled in by a rule'] : []),
        'Filled in by the model',
        'Still to check',
      ],
      [...lines, ['All', whole, ...tallies(totals)]],
      1,
      footnotes.filter(Boolean).join(' '),
    ),
  );
}

/** All that Compare and Predict show as a warning, each once. */
function warningsOf(
  { warnings, predicted: { table, summary }, table: own }: ReportFacts,
  result: Result,
): string[] {
  const { notes, caveat, totals } = summary;
  const fileNotes = table === own ? [] : table.sheets.flatMap((sheet) => sheet.notes);
  const all = [...warnings, ...result.warnings, ...(caveat ? [caveat] : []), ...fileNotes, ...notes];
  const unusual = `${plural(totals.withNotes, 'predicted row has', 'predicted rows have')} a note on something unusual, which the export names.`;
  return [...new Set(all.map(({ message }) => message)), ...(totals.withNotes > 0 ? [unusual] : [])];
}

function countsChapter({ counts }: ReportFacts): string {
  if (counts === null) return '';
  return chapter('Breakdown', ...(typeof counts === 'string' ? [paragraphs([counts])] : countsHtml(counts)));
}

function statisticsChapter({ statistics }: ReportFacts): string {
  if (statistics === null) return '';
  if (typeof statistics === 'string') return chapter('The study', paragraphs([statistics]));
  return chapter(
    'The study',
    paragraphs([
      Object.values(headline(statistics)).join(' '),
      ...statistics.notes.map(({ message }) => message),
    ]),
    ...[...sectionsOf(statistics, ['estimate']), checksSection(statistics)].map(sectionHtml),
  );
}

function rowsChapter({ inUse, predicted: { table, finals } }: ReportFacts, reasons: string[][]): string {
  const { features, target } = inUse.fit;
  const others = table.names.filter((name) => name !== target);
  const columns = [...new Set([...features.filter((name) => table.has(name)), ...others])].slice(
    0,
    COLUMNS_IN_REPORT,
  );
  const lines = reasons.map((own, row) => {
    const { number, cells } = showRow(table, row, columns, CHARACTERS_IN_CELL);
    const final = finals.names[finals.final(row)] ?? '';
    const why = `${finals.names[finals.predicted(row)]}: ${own.join('; ')}`;
    return [String(number), ...cells, final, deciders[finals.decidedBy(row)], why];
  });
  const headings = ['Row', ...columns, 'Final category', 'Decided by', 'The model’s answer, and why'];
  return chapter(
    'Rows',
    tableHtml(`The first ${plural(lines.length, 'row')}`, headings, lines, headings.length),
  );
}

export function reportHtml(facts: ReportFacts): string {
  const { table, inUse, statistics, version } = facts;
  const { fit, model } = inUse;
  const result = resultWithRules(table, fit);
  const { sentences } = result;
  const method =
    fit.classes.length > 2 ? `${methodNames[model.method]} logistic regression` : 'Logistic regression';
  return htmlPage(`Predicting ${quoted(fit.target)}`, [
    paragraphs(
      [`${method}, fitted on ${dateAndTime(fit.date)} (fit ${fit.number}) with Pigeonhole ${version}.`],
      'note',
    ),
    paragraphs([sentences?.headline], 'lead'),
    paragraphs([sentences?.newest, [sentences?.second, sentences?.help].filter(Boolean).join(' ')]),
    paragraphs(warningsOf(facts, result), 'warning'),
    dataChapter(facts, result),
    accuracyChapter(result),
    rulesChapter(facts),
    whyChapter(facts.why),
    totalsChapter(facts),
    countsChapter(facts),
    statisticsChapter(facts),
    chapter(
      'Methods',
      paragraphs([methodsParagraph(inUse, typeof statistics === 'string' ? null : statistics, version)]),
    ),
    facts.reasons ? rowsChapter(facts, facts.reasons) : '',
  ]);
}
