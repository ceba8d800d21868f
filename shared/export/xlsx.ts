/** An export as a workbook: the files that its zip holds. */
import { count } from '../words/format';
import type { Content } from './content';
import { RowWriter } from './xlsx-rows';
import { tooMuch } from './xlsx-values';

export interface WorkbookPart {
  path: string;
  pieces: Iterable<Uint8Array>;
}

const MOST_COLUMNS = 16_384;
/** Under the header. */
const MOST_ROWS = 1_048_575;
/** Small, so that one piece is packed while the next is written. */
const PIECE_BYTES = 48_000;

const XML = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = 'http://schemas.openxmlformats.org';
const SPREADSHEET = `${SCHEMAS}/spreadsheetml/2006/main`;
const RELATIONSHIPS = `${SCHEMAS}/officeDocument/2006/relationships`;

/** The second of `cellXfs` is DATE_STYLE. */
const STYLES = `<styleSheet xmlns="${SPREADSHEET}">
<numFmts count="1"><numFmt numFmtId="164" formatCode="yyyy-mm-dd"/></numFmts>
<fonts count="1"><font><sz val="11"/><name val="Calibri"/></font></fonts>
<fills count="2"><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>
<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>
<cellXfs count="2"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>
<xf numFmtId="164" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/></cellXfs>
<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>
</styleSheet>`;

const xmlPart = (path: string, xml: string): WorkbookPart => ({
  path,
  pieces: [new TextEncoder().encode(XML + xml)],
});

/** A part that another refers to, with the name that the format gives its kind. */
type Link = [path: string, kind: string];

function relationships(links: Link[]): string {
  const entries = links.map(
    ([path, kind], at) =>
      `<Relationship Id="rId${at + 1}" Type="${RELATIONSHIPS}/${kind}" Target="${path}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${entries.join('')}</Relationships>`;
}

function contentTypes(links: Link[]): string {
  const entries = links.map(
    ([path, kind]) =>
      `<Override PartName="/xl/${path}" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${kind}+xml"/>`,
  );
  return `<Types xmlns="${SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>
<Default Extension="xml" ContentType="application/xml"/>${entries.join('')}</Types>`;
}

function workbook(worksheets: Link[]): string {
  const entries = worksheets.map(
    (_, at) =>
      `<sheet name="Pigeonhole${at > 0 ? `_${at + 1}` : ''}" sheetId="${at + 1}" r:id="rId${at + 1}"/>`,
  );
  return `<workbook xmlns="${SPREADSHEET}" xmlns:r="${RELATIONSHIPS}"><sheets>${entries.join('')}</sheets></workbook>`;
}

/** The header stays in view, and each column is wide enough for its name. */
function worksheetStart(names: readonly string[]): string {
  const widths = names.map(({ length }, at) => {
    const width = Math.min(Math.max(length + 2, 12), 40);
    return `<col min="${at + 1}" max="${at + 1}" width="${width}" customWidth="1"/>`;
  });
  return `${XML}<worksheet xmlns="${SPREADSHEET}"><sheetViews><sheetView workbookViewId="0">
<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>
<sheetFormatPr defaultRowHeight="15"/><cols>${widths.join('')}</cols><sheetData>`;
}

/** Each row within its block, of which `writer` is told first. */
function* rowsOf({ blocks }: Content, writer: RowWriter): Generator<number> {
  for (const { rows, columns } of blocks) {
    writer.startBlock(columns);
    yield* rows;
  }
}

function* worksheet(
  names: readonly string[],
  writer: RowWriter,
  rows: Iterator<number>,
): Generator<Uint8Array> {
  const { out } = writer;
  out.ascii(worksheetStart(names));
  writer.header();
  for (let written = 0; written < MOST_ROWS; written++) {
    const next = rows.next();
    if (next.done) break;
    writer.row(next.value, written + 2);
    if (out.length >= PIECE_BYTES) yield out.take();
  }
  out.ascii('</sheetData></worksheet>');
  yield out.take();
}

/** To be read in their order. Rows past Excel's million go on in a further worksheet. */
export function workbookParts(content: Content): WorkbookPart[] {
  const { names, rowCount } = content;
  if (names.length > MOST_COLUMNS)
    throw tooMuch(`The export has ${count(names.length)} columns`, MOST_COLUMNS);
  const worksheets = Array.from({ length: Math.max(1, Math.ceil(rowCount / MOST_ROWS)) }, (_, at): Link => [
    `worksheets/sheet${at + 1}.xml`,
    'worksheet',
  ]);
  const links: Link[] = [...worksheets, ['styles.xml', 'styles']];
  const writer = new RowWriter(names);
  const rows = rowsOf(content, writer);
  return [
    xmlPart('[Content_Types].xml', contentTypes([['workbook.xml', 'sheet.main'], ...links])),
    xmlPart('_rels/.rels', relationships([['xl/workbook.xml', 'officeDocument']])),
    xmlPart('xl/workbook.xml', workbook(worksheets)),
    xmlPart('xl/_rels/workbook.xml.rels', relationships(links)),
    xmlPart('xl/styles.xml', STYLES),
    ...worksheets.map(([path]) => ({ path: `xl/${path}`, pieces: worksheet(names, writer, rows) })),
  ];
}
