import { utils, write, type BookType } from '@e965/xlsx';
import fc from 'fast-check';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { Problem } from '@shared/problem';
import { fuzzing } from './fuzzing';
import { namesOf, read, rowsOf, times, typed } from './read';

function workbook(bookType: BookType, date1904 = false, compression = false) {
  const number = (v: number, z: string) => ({ t: 'n', v, z });
  const day = date1904 ? 44_258 : 45_720;
  const crew = utils.aoa_to_sheet([
    [],
    [null, 'Roster'],
    [null, 'team', 'mass', 'joined', 'fit'],
    [null, 'red', 1.234, number(day, 'yyyy-mm-dd'), true],
    [null, null, 2500, number(day + 0.75, 'yyyy-mm-dd hh:mm'), false],
    [null, 'blue', number(0.5, '0%'), null, true],
  ]);
  crew['!merges'] = [utils.decode_range('B2:E2'), utils.decode_range('B4:B5')];
  const book = utils.book_new(utils.aoa_to_sheet([['Read me'], ['Made for a test']]), 'Cover');
  utils.book_append_sheet(book, crew, 'Crew');
  book.Workbook = { WBProps: { date1904 } };
  return new Uint8Array(write(book, { type: 'array', bookType, compression }));
}

describe.each(['xlsx', 'xls', 'xlsb', 'ods'] as const)('%s', (format) => {
  it.each([false, true])('gives the first real table (1904 dates: %s)', async (date1904) => {
    const sheet = await read(workbook(format, date1904), { decimalMark: ',' });
    expect(sheet.reading).toMatchObject({
      format,
      sheet: 'Crew',
      sheetNames: ['Cover', 'Crew'],
      headerRow: 3,
    });
    expect(namesOf(sheet).map((name) => typed(name, [sheet]).values)).toEqual([
      ['red', 'red', 'blue'],
      ['1.234', '2500', '0.5'],
      ['2025-03-04', '2025-03-04 18:00', ''],
      ['TRUE', 'FALSE', 'TRUE'],
    ]);
  });

  it('gives the sheet that is asked for, or names those that there are', async () => {
    expect(rowsOf(await read(workbook(format), { sheet: 'Cover' }))).toEqual([['Made for a test']]);
    await expect(read(workbook(format), { sheet: 'Cook' })).rejects.toThrow('It has “Cover” and “Crew”');
  });

  /** Whatever happens to the bytes, the cells are the right ones or the file is refused. */
  async function expectRightOrRefused(whole: Uint8Array, damaged: Uint8Array) {
    const outcome = await read(damaged, { sheet: 'Crew' }).catch((error) => error);
    if (outcome instanceof Error) expect(outcome).toBeInstanceOf(Problem);
    else expect(rowsOf(outcome)).toEqual(rowsOf(await read(whole)));
  }

  it('gives no wrong cell when cut off', () => {
    const whole = workbook(format);
    const lengths = fc.integer({ min: 8, max: whole.length - 1 });
    return fc.assert(
      fc.asyncProperty(lengths, (length) => expectRightOrRefused(whole, whole.slice(0, length))),
      fuzzing(20),
    );
  });

  // An xls has no checksums, so a changed digit in it cannot be told from a true one.
  describe.each(format === 'xls' ? [] : [false, true])('compressed: %s', (compression) => {
    const whole = workbook(format, false, compression);

    it('gives no wrong cell when a byte has changed', () => {
      const flipped = (at: number) => whole.map((byte, index) => (index === at ? byte ^ 0x55 : byte));
      const places = fc.integer({ min: 8, max: whole.length - 1 });
      return fc.assert(
        fc.asyncProperty(places, (at) => expectRightOrRefused(whole, flipped(at))),
        fuzzing(20),
      );
    });

    it('is refused when its cells are well-formed but not those that were saved', async () => {
      const bytes = Buffer.from(whole);
      const part =
        format === 'ods' ? 'content.xml' : `xl/worksheets/sheet2.${format === 'xlsx' ? 'xml' : 'bin'}`;
      // A checksum stands so far before the part's name, in its own header and in the directory.
      bytes[bytes.indexOf(part) - 16] ^= 1;
      bytes[bytes.lastIndexOf(part) - 30] ^= 1;
      await expect(read(bytes)).rejects.toMatchObject({ code: 'damaged-file' });
    });
  });
});

it('passes over a hidden sheet of an ods, and reads cells that show no text', async () => {
  const row = (cell: string) =>
    `<table:table-row><table:table-cell office:value-type="float" office:value="1"/>${cell}</table:table-row>`;
  const table = (name: string, cell: string) =>
    `<table:table table:name="${name}" table:style-name="${name}">${row(cell).repeat(3)}</table:table>`;
  const content =
    '<office:document-content><style:style style:name="H"><style:table-properties table:display="false"/></style:style>' +
    `<office:spreadsheet>${table('H', '<table:table-cell office:value-type="float" office:value="2"/>')}${table('S', '<table:table-cell office:value-type="date" office:date-value="2025-03-30T02:30:00"/>')}</office:spreadsheet></office:document-content>`;
  const parts = unzipSync(workbook('ods'));
  const sheet = await read(zipSync({ ...parts, 'content.xml': strToU8(content) }), { headerRow: null });
  expect([sheet.reading.sheet, rowsOf(sheet)[0]]).toEqual(['S', ['1', '2025-03-30 02:30']]);
});

it('refuses an ods that repeats a cell past the limit', async () => {
  const cell =
    '<table:table-cell table:number-columns-repeated="16000" office:value-type="float" office:value="1"/>';
  const bomb = zipSync({
    'META-INF/manifest.xml': strToU8('application/vnd.oasis.opendocument.spreadsheet'),
    'content.xml': strToU8(`<table:table-row table:number-rows-repeated="1000000">${cell}</table:table-row>`),
  });
  await expect(read(bomb)).rejects.toMatchObject({ code: 'too-large' });
});

it('reads a web page that calls itself a workbook, by our own rules', async () => {
  const page =
    '<html><table><tr><td>code</td><td>sum</td></tr><tr><td>007</td><td>1,5</td></tr><tr><td>Zoë</td><td>2,25</td></tr></table></html>';
  for (const encoding of ['utf8', 'latin1'] as const)
    expect(rowsOf(await read(Buffer.from(page, encoding), {}, 'bank.xls'))).toEqual([
      ['007', '1,5'],
      ['Zoë', '2,25'],
    ]);
});

describe('xlsx cells', () => {
  const schemas = 'http://schemas.openxmlformats.org';
  const types = `${schemas}/officeDocument/2006/relationships`;
  const links = (...targets: [string, string][]) =>
    `<Relationships>${targets.map(([type, to], at) => `<Relationship Id="rId${at}" Type="${types}/${type}" Target="${to}"/>`).join('')}</Relationships>`;
  const row = (cell: string) => `<row><c><v>1</v></c>${cell}</row>`;

  function xlsx(cells: string[], format = 'General') {
    const parts = {
      '[Content_Types].xml': `<Types xmlns="${schemas}/package/2006/content-types"/>`,
      '_rels/.rels': links(['officeDocument', 'xl/workbook.xml']),
      'xl/_rels/workbook.xml.rels': links(
        ['worksheet', 'h.xml'],
        ['chartsheet', 'c.xml'],
        ['worksheet', 's.xml'],
        ['sharedStrings', 't.xml'],
        ['styles', 'f.xml'],
      ),
      'xl/workbook.xml': `<workbook xmlns="${schemas}/spreadsheetml/2006/main"><sheets><sheet name="H" state="hidden" r:id="rId0"/><sheet name="C" r:id="rId1"/><sheet name="S" r:id="rId2"/></sheets></workbook>`,
      'xl/c.xml': '<chartsheet/>',
      'xl/h.xml': `<worksheet><sheetData>${times(9, () => row('<c><v>2</v></c>')).join('')}</sheetData></worksheet>`,
      'xl/s.xml': `<worksheet><sheetData>${cells.map(row).join('')}</sheetData></worksheet>`,
      'xl/t.xml': '<sst><si><t>plain </t><r><t>rich</t></r></si></sst>',
      'xl/f.xml': `<styleSheet><numFmts><numFmt numFmtId="164" formatCode='${format}'/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="14"/></cellXfs></styleSheet>`,
    };
    return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])));
  }
  const textOf = async (cell: string, format?: string) =>
    rowsOf(await read(xlsx([cell, '<c><v>1</v></c>'], format), { headerRow: null }))[0][1];

  it('come from the first visible worksheet', async () => {
    expect((await read(xlsx(['', '']))).reading).toMatchObject({ sheet: 'S', sheetNames: ['H', 'S'] });
  });

  it.each([
    ['<c t="s"><v>0</v></c>', 'plain rich'],
    ['<c t="inlineStr"><is><t>a</t><r><t>b</t></r><rPh><t>hint</t></rPh></is></c>', 'ab'],
    ['<c t="b"><f>A1</f></c>', ''],
    ['<c t="e"><f>1/0</f><v>#DIV/0!</v></c>', '#DIV/0!'],
    ['<c><f>A1+2</f><v>3</v></c>', '3'],
    ['<c s="2"><v>59</v></c>', '1900-02-28'],
    ['<c s="2"><v>61</v></c>', '1900-03-01'],
  ])('%s is %j', async (cell, text) => expect(await textOf(cell)).toBe(text));

  it.each([
    ['00000', 501, '00501'],
    ['000\\-00', 1234, '012-34'],
    ['[h]:mm', 400.5, '9612:00:00'],
    ['h:mm', 0.5, '12:00:00'],
    ['[$-409]mmm\\-yy;@', 45_720, '2025-03-04'],
    ['0.0 "days"', 45.5, '45.5'],
    ['[Red]0.00E+00', 45.5, '45.5'],
    ['#,##0\\ [$USD]', 45, '45'],
  ])('in the format %s', async (format, value, text) =>
    expect(await textOf(`<c s="1"><v>${value}</v></c>`, format)).toBe(text),
  );

  it('in the far corner cost no more than others', async () => {
    const sheet = await read(xlsx(['', '', '</row><row r="1048576"><c r="XFD1048576"><v>7</v></c>']), {
      headerRow: null,
      keepRows: [1_048_576],
    });
    expect([namesOf(sheet), sheet.rowNumbers.at(-1)]).toEqual([['Column A', 'Column XFD'], 1_048_576]);
  });
});

it.each([
  [1251, [0xc6, 0xf3, 0xea, 0x88], 'Жук€'],
  [1252, [0x93, 0xe9, 0x80, 0x94], '“é€”'],
])('reads an Excel 95 workbook in code page %i', async (codePage, letters, text) => {
  const book = utils.book_new(
    utils.aoa_to_sheet([
      ['name', 'size'],
      ['ABCD', 1],
      ['plain', 2],
    ]),
  );
  const bytes = Buffer.from(write(book, { type: 'array', bookType: 'biff5' }));
  bytes.set(letters, bytes.indexOf('ABCD'));
  // The CodePage record: its number, its length, and then its value.
  bytes.writeUInt16LE(codePage, bytes.indexOf(Uint8Array.of(0x42, 0, 2, 0)) + 4);
  expect(rowsOf(await read(bytes))[0]).toEqual([text, '1']);
});
