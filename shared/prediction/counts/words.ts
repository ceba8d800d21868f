/** Counts in sentences and tables, the same on screen, on the clipboard, in the report and from the command. */
import { type Section, sentences } from '../../study/print/section';
import { count, figure, percent, plural, quoted } from '../../words/format';
import { OVERLAP_EXPLAINED, totalText } from '../totals/words';
import type { Counts, CountsLine } from './counts';

const MOST_CHANGES = 5;
/** A page has room for so many columns of figures with their ranges. */
const COLUMNS_A_PAGE = 5;

export const CHANGE_MARKS = { up: '▲', down: '▼' };

/** Writes one of the figures. Small sums keep their decimals. */
export function writerOf({ measure, all }: Counts): (value: number) => string {
  if (measure === 'share')
    return (value) => (value < 0.0005 ? percent(0) : percent(value, value < 0.0095 ? 1 : 0));
  const isSmall = measure === 'sum' && all.cells.every(({ estimate }) => Math.abs(estimate) < 100);
  return isSmall ? (value) => figure(value) : (value) => count(Math.round(value) + 0);
}

export function countsTitle({ target, by, period, measure, amount }: Counts): string {
  const what = { count: 'Rows', share: 'Share of rows', sum: `Sum of ${quoted(amount ?? '')}` }[measure];
  return `${what} in each category of ${quoted(target)}, by ${period ? `${period} of ` : ''}${quoted(by)}`;
}

export const lineName = ({ name, partial }: CountsLine): string =>
  partial ? `${name} (${partial.covered} of ${partial.days} days)` : name;

/** The latest first. */
function changeSentences(counts: Counts): string[] {
  const { lines, categories, measure } = counts;
  const write = writerOf(counts);
  const about = (line: CountsLine) => (line.labelled < line.rows ? 'about ' : '');
  const named = (line: CountsLine) => lineName(line).replace(/^Week/, 'the week');
  const byLine = lines.map((line, at) =>
    line.cells.flatMap(({ change, estimate }, category) => {
      if (!change) return [];
      const [before, name] = [lines[at - 1], quoted(categories[category].name)];
      const from = `${about(before)}${write(before.cells[category].estimate)} in ${named(before)}`;
      const subject = measure === 'share' ? `The share of ${name}` : name;
      return `${subject} ${change === 'up' ? 'rose' : 'fell'} from ${from} to ${write(estimate)} in ${named(line)}.`;
    }),
  );
  return byLine.reverse().flat();
}

function largestSentence(counts: Counts): string {
  const { categories, all, lines, period, measure } = counts;
  if (categories.length === 0) return 'There is nothing to add up.';
  const write = writerOf(counts);
  const largest = `${quoted(categories[0].name)} is the largest category, with ${totalText(all.cells[0], write)}`;
  const [top, ...others] = lines
    .filter(({ rows }) => rows > 0)
    .sort((a, b) => Math.abs(b.cells[0].estimate) - Math.abs(a.cells[0].estimate));
  if (others.length === 0) return `${largest}.`;
  const where = `${measure === 'share' ? 'its share is highest' : 'it is largest'} in ${period ? top.name : quoted(top.name)}`;
  return `${largest}; ${where}, with ${totalText(top.cells[0], write)}.`;
}

/** The first answers the question. */
export function countsSentences(counts: Counts): string[] {
  const { period, lines } = counts;
  const largest = largestSentence(counts);
  if (!period || lines.length < 2) return [largest];
  const changes = changeSentences(counts);
  if (changes.length === 0) return [`No change from one ${period} to the next is more than chance.`, largest];
  const are = changes.length === 1 ? 'is' : 'are';
  const rest = changes.length > MOST_CHANGES ? ['The table marks the earlier ones.'] : [];
  return [
    `${plural(changes.length, 'change')} from one ${period} to the next ${are} more than chance.`,
    ...changes.slice(0, MOST_CHANGES),
    ...rest,
  ];
}

function countsFootnote({
  all,
  lines,
  period,
  counting,
  amount,
  withoutAmount,
  overlap,
  caveat,
}: Counts): string {
  const hasChanges = lines.some(({ cells }) => cells.some(({ change }) => change));
  return sentences(
    all.labelled < all.rows &&
      `${all.labelled > 0 ? `${count(all.labelled)} of the ${plural(all.rows, 'row')} are labelled, and the others` : `The ${plural(all.rows, 'row')} are`} estimated by the model. Brackets give the range in which the true figure lies 95 times in 100.`,
    hasChanges &&
      `${CHANGE_MARKS.up} and ${CHANGE_MARKS.down} mark a change from the ${period} before that is more than chance.`,
    counting,
    withoutAmount > 0 && `${plural(withoutAmount, 'row has', 'rows have')} no ${quoted(amount ?? '')}.`,
    overlap && OVERLAP_EXPLAINED,
    caveat,
  );
}

/** Whichever are fewer, the categories or the lines, run across. */
export function countsSection(counts: Counts): Section {
  const { categories, lines, all, measure, target, by } = counts;
  const write = writerOf(counts);
  const across = [by, ...categories.map(({ name }) => name), measure === 'share' ? 'Rows' : 'All'];
  const body = [...lines, all].map((line) => [
    lineName(line),
    ...line.cells.map((cell) => {
      if (measure === 'share' && line.whole === 0) return '–';
      return `${cell.change ? `${CHANGE_MARKS[cell.change]} ` : ''}${totalText(cell, write)}`;
    }),
    (measure === 'share' ? count : write)(line.whole),
  ]);
  const isTurned = categories.length > Math.max(COLUMNS_A_PAGE + 1, lines.length);
  const grid = [across, ...body];
  const [headings, ...rows] = isTurned ? across.map((_, at) => grid.map((cells) => cells[at])) : grid;
  if (isTurned) headings[0] = target;
  return {
    title: countsTitle(counts),
    hint: '',
    headings,
    nameCount: 1,
    rows,
    footnote: countsFootnote(counts),
  };
}

/** The table in parts that fit the width of a page. */
export function countsPages(counts: Counts): Section[] {
  const section = countsSection(counts);
  const figures = section.headings.length - 1;
  const pages = Math.max(1, Math.ceil((figures - 1) / COLUMNS_A_PAGE));
  const width = Math.ceil(figures / pages);
  return Array.from({ length: pages }, (_, page) => {
    const cut = ([name, ...cells]: string[]) => [name, ...cells.slice(page * width, (page + 1) * width)];
    return {
      ...section,
      title: page === 0 ? section.title : `${section.title} (continued)`,
      headings: cut(section.headings),
      rows: section.rows.map(cut),
      footnote: page === pages - 1 ? section.footnote : '',
    };
  });
}
