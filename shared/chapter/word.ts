/** The chapter as a Word document, in named styles so that a thesis's own template can restyle it. */
import {
  AlignmentType,
  Document,
  Header,
  HeadingLevel,
  Packer,
  PageNumber,
  Paragraph,
  type Table,
  TextRun,
} from 'docx';
import { ChartRun } from 'docx/charts';
import type { Passage } from './chapter';
import { FIGURE_SIZE } from './figures';
import { wordTables } from './word-table';
import { xmlSafe } from './xml-safe';

const FONT = 'Times New Roman';
const SYMBOL = /\b(p|N|OR|R(?=²)|B)(?=²? [=<])/;

/** With the symbols of statistics in italics. */
const runsOf = (text: string) =>
  xmlSafe(text)
    .split(SYMBOL)
    .map((part, at) => new TextRun({ text: part, italics: at % 2 === 1 }));

const styled = (style: string, text: string) => new Paragraph({ style, text: xmlSafe(text) });

function noteOf(text: string): Paragraph {
  const children = text === '' ? [] : [new TextRun({ text: 'Note. ', italics: true }), ...runsOf(text)];
  return new Paragraph({ style: 'Note', children });
}

function written(passage: Passage): (Paragraph | Table)[] {
  switch (passage.kind) {
    case 'title':
      return [new Paragraph({ heading: HeadingLevel.TITLE, text: xmlSafe(passage.text) })];
    case 'heading':
      return [new Paragraph({ heading: HeadingLevel.HEADING_1, keepNext: true, text: passage.text })];
    case 'subheading':
      return [new Paragraph({ heading: HeadingLevel.HEADING_2, keepNext: true, text: passage.text })];
    case 'paragraph':
      return [new Paragraph({ style: 'BodyText', children: runsOf(passage.text) })];
    case 'code':
      return `\n${passage.text.trimEnd()}`.split('\n').map((line) => styled('Code', line));
    case 'table': {
      const { number, section } = passage;
      const tables = wordTables(section).flatMap((table, at) =>
        at === 0 ? [table] : [styled('Number', `Table ${number} (continued)`), table],
      );
      return [
        styled('Number', `Table ${number}`),
        styled('Caption', section.title),
        ...tables,
        noteOf(section.footnote),
      ];
    }
    case 'figure': {
      const { title, note, chart } = passage.figure;
      const safe = xmlSafe(title);
      const drawing = new ChartRun({
        transformation: FIGURE_SIZE,
        ...chart,
        font: { name: 'Arial', color: '000000' },
        chartArea: { border: 'none' },
        altText: { name: `Figure ${passage.number}`, title: safe, description: safe },
      });
      return [
        styled('Number', `Figure ${passage.number}`),
        styled('Caption', title),
        new Paragraph({ keepNext: true, children: [drawing] }),
        noteOf(note),
      ];
    }
  }
}

/** Sizes are in half points, and spaces in twentieths of a point. */
function styles() {
  const heading = { run: { font: FONT, size: 24, bold: true, color: '000000' } };
  const spacing = { before: 240, after: 120 };
  return {
    default: {
      document: { run: { font: FONT, size: 24 } },
      title: { ...heading, paragraph: { alignment: AlignmentType.CENTER, spacing } },
      heading1: { ...heading, paragraph: { alignment: AlignmentType.CENTER, spacing, keepNext: true } },
      heading2: { ...heading, paragraph: { spacing, keepNext: true } },
    },
    paragraphStyles: [
      {
        id: 'BodyText',
        name: 'Body Text',
        paragraph: { indent: { firstLine: 720 }, spacing: { line: 360 } },
      },
      {
        id: 'Number',
        name: 'Table or Figure Number',
        run: { bold: true },
        paragraph: { spacing, keepNext: true },
      },
      {
        id: 'Caption',
        name: 'caption',
        run: { italics: true },
        paragraph: { spacing: { after: 120 }, keepNext: true },
      },
      {
        id: 'TableText',
        name: 'Table Text',
        run: { size: 18 },
        paragraph: { spacing: { before: 30, after: 30 } },
      },
      {
        id: 'Note',
        name: 'Table or Figure Note',
        run: { size: 18 },
        paragraph: { spacing: { before: 80, after: 240 } },
      },
      { id: 'Code', name: 'Code', run: { font: 'Courier New', size: 16 } },
    ],
  };
}

export async function wordDocument(passages: Passage[]): Promise<Uint8Array> {
  const pageNumber = new Paragraph({
    alignment: AlignmentType.RIGHT,
    children: [new TextRun({ children: [PageNumber.CURRENT] })],
  });
  const document = new Document({
    creator: 'Pigeonhole',
    lastModifiedBy: 'Pigeonhole',
    styles: styles(),
    sections: [
      { headers: { default: new Header({ children: [pageNumber] }) }, children: passages.flatMap(written) },
    ],
  });
  return new Uint8Array(await Packer.toArrayBuffer(document));
}
