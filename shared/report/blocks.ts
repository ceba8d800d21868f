/** The report's building blocks. Each takes plain text and gives HTML. */
import { sectionHtml } from '../study/print/html';
import { escaped } from '../words/html';

type Words = string | null | undefined | false;

export const paragraphs = (texts: Words[], look: 'lead' | 'warning' | 'note' | 'plain' = 'plain'): string =>
  texts.flatMap((text) => (text ? `<p class="${look}">${escaped(text)}</p>` : [])).join('\n');

export const chapter = (title: string, ...blocks: string[]): string =>
  `<section><h2>${escaped(title)}</h2>\n${blocks.join('\n')}</section>`;

/** The first `nameCount` cells of a row are names, and the rest figures. */
export const tableHtml = (
  title: string,
  headings: string[],
  rows: string[][],
  nameCount = 1,
  footnote = '',
): string => sectionHtml({ title, hint: '', headings, nameCount, rows, footnote });
