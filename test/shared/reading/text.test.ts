import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { describe, expect, it } from 'vitest';
import { limits } from '@shared/limits';
import { Problem } from '@shared/problem';
import { fuzzing } from './fuzzing';
import { lines, namesOf, read, readFixture, rowsOf, times, typed } from './read';

const latin1 = (text: string) => Buffer.from(text, 'latin1');

it.each([
  ['="00501"', '00501'],
  ['"=""00501"""', '00501'],
  ["'00501", '00501'],
  ['="SEPT2"', 'SEPT2'],
  ["'tis 5", "'tis 5"],
  ['="a"&"b"', '="a"&"b"'],
  ['=A1', '=A1'],
])('a CSV cell written %s holds %s', async (written, held) => {
  expect(rowsOf(await read(`code,label\n${written},x\nother,y\n`))[0]).toEqual([held, 'x']);
});

describe('quotes', () => {
  it.each([
    ['"Best" buy,x\n"a, b",y\n', ['"Best" buy', 'a, b']],
    ['"never closed,x\n"a, b",y\n', ['"never closed', 'a, b']],
    ['a 5" pipe,x\n"he said "no" to me",y\n', ['a 5" pipe', 'he said "no" to me']],
    ['"two\r\nlines",x\r\n"a ""b""",y', ['two\r\nlines', 'a "b"']],
  ])('in %j swallow no row', async (body, cells) => {
    expect(rowsOf(await read(`text,label\n${body}`))).toEqual([
      [cells[0], 'x'],
      [cells[1], 'y'],
    ]);
  });

  it('that stray into two rows of the made-up file swallow none between', async () => {
    const rows = rowsOf(await readFixture('two-stray-quotes.tsv'));
    expect([rows.length, rows[10][1], rows[40][1]]).toEqual([
      60,
      '"never again, said my friend',
      'the screen is 24"',
    ]);
  });

  it('that stray into any two rows swallow none', () => {
    const [row, column] = [fc.integer({ min: 3, max: 18 }), fc.nat(2)];
    const separators = fc.constantFrom(',', ';', '\t');
    return fc.assert(
      fc.asyncProperty(row, row, column, separators, async (first, further, place, separator) => {
        const texts = times(
          40,
          (at) => `${at === first ? '"' : ''}case ${at}${at === first + further - 2 ? '"' : ''}`,
        );
        const arranged = (text: string, others: string[]) => [
          ...others.slice(0, place),
          text,
          ...others.slice(place),
        ];
        const rows = texts.map((text, at) => arranged(text, [String(at), 'ab'[at % 2]]));
        const file = [arranged('text', ['id', 'label']), ...rows].map((cells) => cells.join(separator));
        expect(rowsOf(await read(lines(file)))).toEqual(rows);
      }),
      fuzzing(60),
    );
  });

  it.each(['Hello,\nmy card is lost', 'Hi, team\nlost, again\nthanks', 'paid 1,000 euros\nthanks'])(
    'around %j make one cell, though each line has the commas of a row',
    async (text) => {
      const sheet = await read(lines('text,label', 'first,a', 'second,b', `"${text}",a`));
      expect(rowsOf(sheet)[2]).toEqual([text, 'a']);
    },
  );

  it('may follow a space', async () => {
    expect(rowsOf(await read('a, b\n1, "x, y"\n2, z\n'))).toEqual([
      ['1', 'x, y'],
      ['2', 'z'],
    ]);
  });

  it('may hold line breaks wherever the file is divided', async () => {
    const texts = times(30_000, (at) => `line\n${'x\n'.repeat(at % 90)}${at}`);
    const sheet = await read(
      lines(
        'text,n',
        texts.map((text, at) => `"${text}",${at}`),
      ),
    );
    expect(rowsOf(sheet).map(([text]) => text)).toEqual(texts);
    expect(sheet.rowNumbers.at(-1)).toBe(30_001);
  });
});

describe('separators', () => {
  it.each([
    ['a;b\n1,5;2,5\n3,5;4,5\n', ';'],
    ['name, first;age\nDoe, J;4\nRoe, R;5\n', ';'],
    ['a,b\nx;y;z,1\nx;y;z,2\n', ','],
    ['a\tb\n1,2,3\tx\n4,5,6\ty\n', '\t'],
    ['a|b\n1|2\n', '|'],
    ['a,b,c,d\n1,2\n1,2,3\n1\n1,2,3,4\n', ','],
    ['tags\nred|blue\nred\ngreen\nblue\n', 'none'],
  ])('of %j', async (file, separator) => expect((await read(file)).reading.separator).toBe(separator));

  it('named on a first line that is not counted', async () => {
    const sheet = await read('\ufeffsep=|\r\na,x|b\r\n1,2|3\r\n');
    expect([namesOf(sheet), [...sheet.rowNumbers]]).toEqual([['a,x', 'b'], [2]]);
  });
});

describe('encodings', () => {
  it.each([
    [['£12', '£340']],
    [['21°C', '4°C']],
    [['µg/L', 'mg/L']],
    [['Orléans', 'Nîmes', 'Besançon', 'Sète']],
  ])('asks nothing about %j from Excel on Windows', async (cells) => {
    const rows = Array.from({ length: 100 }, (_, at) => `${cells[at % cells.length]},${(at * 37) % 99},a`);
    const sheet = await read(iconv.encode(lines('v,size,y', rows), 'windows-1252'));
    expect(rowsOf(sheet).map(String)).toEqual(rows);
    expect(sheet.notes.filter(({ question }) => question)).toEqual([]);
  });

  const ascii = lines(
    'city,n',
    times(200_000, () => 'London,1'),
  );

  it('finds the first accent after a megabyte', async () => {
    const sheet = await read(latin1(`${ascii}Z\xfcrich \x80 \x93Stra\xdfe\x94,2\n`));
    expect(typed('city', [sheet]).values.at(-1)).toBe('Zürich € “Straße”');
  });

  it.each([
    ['Москва и Петербург', 'ccee f1ea e2e0 20e8 20cf e5f2 e5f0 e1f3 f0e3'],
    ['Łódź, żółć i gęś', 'a3f3 649f 2c20 bff3 b3e6 2069 2067 ea9c'],
    ['今天会下雨吗', 'bdf1 ccec bbe1 cfc2 d3ea c2f0'],
  ])('reads %s from its code page', async (text, hex) => {
    const row = Buffer.concat([latin1('"'), Buffer.from(hex.replaceAll(' ', ''), 'hex'), latin1('",1\n')]);
    expect(rowsOf(await read(Buffer.concat([latin1('city,n\n'), row, row, row])))[0][0]).toBe(text);
  });

  it.each(['niño', 'Nîmes', 'città', 'Tromsø', 'café', '£12', 'it\x92s'])(
    'takes %s alone for Western',
    async (word) => {
      const sheet = await read(latin1(`word,n\n${word},1\nother,2\n`));
      expect([sheet.reading.encoding, sheet.notes[0].code]).toEqual(['windows-1252', 'encoding-guessed']);
    },
  );

  it.each([
    ['czech.csv', 'Plzeň'],
    ['korean-949.csv', '똠'],
  ])('reads the made-up %s', async (name, text) => {
    expect(rowsOf(await readFixture(name)).join()).toContain(text);
  });

  it.each([
    ['shift_jis', '地域,金額', '東京', '大阪', '福岡'],
    ['big5', '城市,金額', '台北', '高雄', '台中'],
    ['windows-1250', 'miejscowość,dochód', 'Łódź', 'Kraków', 'Gdańsk'],
    ['windows-1254', 'şehir,yaş', 'İzmir', 'Muğla', 'Ankara'],
  ])('reads a sheet in %s', async (encoding, header, ...cities) => {
    const rows = times(60, (at) => `${cities[at % 3]},${at}`);
    expect(rowsOf(await read(iconv.encode(lines(header, rows), encoding))).map(String)).toEqual(rows);
  });

  it('asks where the detector has little to go by', async () => {
    const file = latin1(
      lines(
        'item,price',
        times(60, (at) => `${at * 7919},£${at % 3}`),
      ),
    );
    const { question, fixes } = (await read(file)).notes[0];
    expect(question).toContain('“£0”');
    const answered = await read(file, fixes!.find(({ label }) => label === '“£0”')!.options);
    expect([rowsOf(answered)[0][1], answered.notes]).toEqual(['£0', []]);
  });

  it('reads UTF-16 without a byte-order mark', async () => {
    const bytes = Buffer.from(
      lines(
        'city\tn',
        times(9, () => 'Zürich 上\t1'),
      ),
      'utf16le',
    );
    expect(rowsOf(await read(bytes))[0]).toEqual(['Zürich 上', '1']);
    expect(rowsOf(await read(bytes.swap16()))[0]).toEqual(['Zürich 上', '1']);
  });

  it('names the line of a byte that does not fit the chosen one', async () => {
    const bytes = Buffer.concat([
      Buffer.from('city,n\nZürich,1\nMálaga,2\nKöln,3\n'),
      latin1('N\xeemes,4\n'),
    ]);
    await expect(read(bytes, { encoding: 'utf-8' })).rejects.toThrow('Line 5 of crew.csv');
    expect(rowsOf(await read(bytes, { encoding: 'windows-1252' }))[3][0]).toBe('Nîmes');
  });
});

describe('refuses in words', () => {
  const zip = (path: string) => zipSync({ [path]: strToU8('x') });
  it.each<[string | Uint8Array, string]>([
    ['', 'crew.csv is empty'],
    ['\ufeff \r\n,,\n', 'crew.csv is empty'],
    ['a,b\n', 'has a header but no rows'],
    [latin1('\x89PNG\r\n\x1a\n\0\0'), 'is a picture'],
    [latin1('\xff\xd8\xff\xe0\0\x10JFIF'), 'is a picture'],
    ['%PDF-1.7\n', 'is a PDF'],
    ['[{"a": 1}]', 'is a JSON file'],
    ['<!DOCTYPE html><html><body>Please sign in</body></html>', 'without a table'],
    [Uint8Array.from(times(4000, (at) => (at * at * 31 + (at >> 3)) % 256)), 'not a spreadsheet'],
    [zip('Index/Document.iwa'), 'In Numbers choose File > Export'],
    [zip('word/document.xml'), 'is a Word'],
    [zip('data.csv'), 'Unpack it'],
    [zip('xl/workbook.xml').subarray(0, 50), 'is cut off'],
    ['a,b\n1,2\n3,"cut o', 'row 3 of crew.csv opens with a quotation mark'],
  ])('file %#', (file, words) => expect(read(file)).rejects.toThrow(words));

  it('any bytes that it cannot read', () => {
    const bytes = fc.array(fc.constantFrom(...latin1('a1,;\t"\r\n \0\xe9\xff\xfe')), {
      maxLength: 60,
      size: 'max',
    });
    const isReadOrRefused = (file: number[]) =>
      read(Uint8Array.from(file)).then(
        () => true,
        (error) => error instanceof Problem,
      );
    return fc.assert(fc.asyncProperty(bytes, isReadOrRefused), fuzzing(400));
  });

  it('or notes a last row that stops short', async () => {
    expect((await read('a,b,c\n1,2,3\n4,5,6\n7,8')).notes).toMatchObject([{ code: 'cut-off' }]);
  });
});

describe('limits', () => {
  const wide = (columns: number) =>
    lines(
      times(columns, (at) => `c${at}`).join(),
      times(3, () => times(columns, (at) => at % 7).join()),
    );

  it("take in Excel's rows and columns", async () => {
    expect((await read(`n,c\n${'1,a\n'.repeat(1_048_576)}`)).rowNumbers).toHaveLength(1_048_576);
    expect((await read(wide(16_384))).columns).toHaveLength(16_384);
  });

  it.each<[string, () => string | Uint8Array]>([
    ['rows', () => '1\n'.repeat(limits.rows + 1)],
    ['columns', () => wide(limits.columns + 1)],
    ['cells', () => wide(limits.columns) + '1,2\n'.repeat(limits.cells / limits.columns)],
    ['characters in row 2', () => `a,b\n${'x'.repeat(limits.cellCharacters + 1)},1\n`],
    ['a line of more', () => ','.repeat(limits.lineBytes + 2)],
    ['1,000 MB', () => new Uint8Array(limits.fileBytes + 1)],
  ])('refuse past that of "%s"', (words, file) =>
    expect(read(file())).rejects.toMatchObject({
      code: 'too-large',
      message: expect.stringContaining(words),
    }),
  );

  it('refuse a workbook that would unpack past theirs', async () => {
    const bomb = Buffer.from(
      zipSync({ 'xl/workbook.xml': Uint8Array.from(times(3e6, (at) => (Math.sin(at) * 1e9) & 255)) }),
    );
    bomb.writeUInt32LE(limits.unpackedBytes + 1, bomb.indexOf('PK\x01\x02') + 24);
    await expect(read(bomb)).rejects.toThrow('once unpacked');
  });
});
