/** Sections as HTML tables with their look inline, which is all that Word keeps, and as text with tabs. */
import { guarded } from '../../export/formulas';
import type { Note } from '../../note';
import { escaped } from '../../words/html';
import type { Section } from './section';

const RULE = '1px solid gray';

/** Ruled above and below the headings and at the foot, as journals print tables. */
export function sectionHtml({ title, headings, nameCount, rows, footnote }: Section): string {
  const line = (tag: 'th' | 'td', cells: string[], rules = '') => {
    const html = cells.map((cell, at) => {
      const align = at < nameCount ? 'text-align:left' : 'text-align:right;white-space:nowrap';
      return `<${tag} style="padding:2px 6px;${align}${rules}">${escaped(cell)}</${tag}>`;
    });
    return `<tr>${html.join('')}</tr>`;
  };
  const body = rows.map((cells, at) =>
    line('td', cells, at === rows.length - 1 ? `;border-bottom:${RULE}` : ''),
  );
  return [
    `<p><b>${escaped(title)}</b></p>`,
    '<table style="border-collapse:collapse;font-size:9pt">',
    `<thead>${line('th', headings, `;border-top:${RULE};border-bottom:${RULE}`)}</thead>`,
    `<tbody>${body.join('\n')}</tbody></table>`,
    footnote && `<p style="font-size:9pt">${escaped(footnote)}</p>`,
  ].join('\n');
}

/** Names come from the person's sheet, and a spreadsheet would run one that starts like a formula. */
function safeToPaste(section: Section): Section {
  const safe = (name: string) => guarded(name.replace(/\s+/g, ' '));
  const rows = section.rows.map((cells) =>
    cells.map((cell, at) => (at < section.nameCount ? safe(cell) : cell)),
  );
  return { ...section, headings: section.headings.map(safe), rows };
}

/** What goes on the clipboard. */
export function pasteable(sections: Section[], notes: Note[]): { html: string; text: string } {
  const safe = sections.map(safeToPaste);
  const remarks = notes.map(({ message }) => `Note: ${message}`);
  const tabbed = (cells: string[]) =>
    cells.map((cell) => (cell.includes('"') ? `"${cell.replaceAll('"', '""')}"` : cell)).join('\t');
  const texts = safe.map(({ title, headings, rows, footnote }) =>
    [title, ...[headings, ...rows].map(tabbed), footnote].join('\n').trimEnd(),
  );
  const paragraphs = remarks.map((remark) => `<p style="font-size:9pt">${escaped(remark)}</p>`);
  return {
    html: ['<meta charset="utf-8">', ...safe.map(sectionHtml), ...paragraphs].join('\n'),
    text: [...texts, ...remarks].join('\n\n'),
  };
}
