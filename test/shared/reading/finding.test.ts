import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Problem } from '@shared/problem';
import { sheetSchema } from '@shared/table/sheet';
import { fuzzing } from './fuzzing';
import { lines, namesOf, read, rowsOf, times, typed } from './read';

const roles = ['pilot', 'cook', 'medic'];
const crew = times(12, (at) => `P${at},${roles[at % 3]},${20 + at},${at}.5`);
const header = 'name,role,age,score';
const pairs = times(12, (at) => `${roles[at % 3]},${20 + at}`);
const messages = times(12, (at) => `my card number ${at} has not come,${roles[at % 3]}`);
const words = times(12, (at) => `${roles[at % 3]},${['red', 'blue'][at % 2]},${['yes', 'no'][at % 2]}`);

describe('sets aside', () => {
  const tables: [string, string[]][] = [
    [header, crew],
    ['role,age', pairs],
    ['text,role', messages],
    ['role,colour,fit', words],
  ];
  describe.each(tables)('around %s', (names, rows) => {
    it.each<[string, string[], string[]]>([
      ['a title', ['Crew roster'], []],
      ['a title with a comma', ['Crew roster, March 2025', ''], []],
      ['export details', ['Report:,Crew', 'Exported:,2025-03-04', 'Rows:,12', ''], []],
      ['export details without colons', ['Report,Crew list', 'Author,Ann', ''], []],
      ['comment lines', ['# made by a tool', '# do not edit'], []],
      ['a code fence', ['```csv'], ['```']],
      ['a source', [], ['', 'Source: our own survey']],
      ['a starred note', [], ['* provisional figures']],
    ])('%s', async (_, above, below) => {
      const sheet = await read(lines(above, names, rows, below));
      expect([namesOf(sheet).join(), rowsOf(sheet).map(String)]).toEqual([names, rows]);
      expect(sheet.rowNumbers[0]).toBe(above.length + 2);
      expect(sheet.reading.setAside).toHaveLength([...above, ...below].filter(Boolean).length);
    });
  });

  it.each<[string, string[]]>([
    ['a total', [header, ...crew, 'Total,,306,72']],
    ['a total and an average', [header, ...crew, '', 'Summe:,,306,72', 'Average,,25.5,6']],
    ['a total without a label', [header, ...crew, ',,306,72']],
    ['a total of a group', [header, ...crew, 'All crew total,,306,72']],
    [
      'a total above a footnote',
      [header, ...crew, ',,306,72', '', 'Figures are rounded to the nearest year'],
    ],
    [
      'subtotals',
      [
        header,
        ...crew.slice(0, 3),
        'A Total,,63,4.5',
        ...crew.slice(3),
        'B Total,,243,67.5',
        'Grand Total,,306,72',
      ],
    ],
    ['a repeated header', [header, ...crew.slice(0, 5), header, ...crew.slice(5)]],
    ['units', [header, ',,years,points', ...crew]],
    ['question wording', [header, 'Your name,What is your role?,How old are you?,Score', ...crew]],
    [
      'Qualtrics rows',
      [header, 'Name,Role,Age,Score', times(4, (at) => `"{""ImportId"":""Q${at}""}"`).join(), ...crew],
    ],
    ['group names above the header', ['Who,,Figures,', header, ...crew]],
    ['margins', [',,,,,', ',,Roster,,,', ...[header, ...crew].map((row) => `,,${row}`), ',,,,,']],
  ])('%s', async (_, rows) => {
    const sheet = await read(lines(rows));
    expect([namesOf(sheet).join(), rowsOf(sheet).map(String)]).toEqual([header, crew]);
  });

  it.each([['text,role'], ['text']])('a title above %s, where nothing is labelled yet', async (names) => {
    const sheet = await read(
      lines(
        'Support messages',
        '',
        names,
        messages.map((row) => row.replace(/,.*/, names === 'text' ? '' : ',')),
      ),
    );
    expect([namesOf(sheet).join(), sheet.rowNumbers.length]).toEqual([names, 12]);
  });

  it('and brings back', async () => {
    const file = lines(header, crew, 'Total,,306,72');
    const [note] = (await read(file)).notes;
    expect(note.message).toContain('Row 14 (“Total, 306, 72”)');
    expect(rowsOf(await read(file, note.fixes![0].options)).at(-1)).toEqual(['Total', '', '306', '72']);
  });
});

describe('keeps', () => {
  it.each<[string, string, string[]]>([
    ['unlabelled rows at the end', 'text,role', [...messages, '', 'please send me a new one,', 'Help,']],
    [
      'a message that starts like a footnote',
      'text,role',
      [...messages, 'where is it now,', 'Note: my card is lost,', '* urgent please call me,'],
    ],
    ['a backlog without any label', 'text,role,checked', messages.map((row) => row.replace(/,.*/, ',,'))],
    ['a batch of new names below a gap', header, [...crew, '', ...times(8, (at) => `Q${at},,,`)]],
    ['a rating of Average', 'role,age', [...pairs, 'Average,31']],
    ['a category called Total', 'role,age', ['Total,3', ...pairs, 'Total,31']],
    ['a man called Max', 'name,age', [...times(9, (at) => `N${at},${at}`), 'Max,8']],
    ['a rare category in the last row', 'role,age', [...pairs, 'admiral,']],
    ['a short last row', header, [...crew, 'P12,cook']],
    ['a slip in the first row', header, ['P,cook,about twenty,1.5', ...crew]],
    ['a slip beside a rare category', 'role,age', ['admiral,unknown', ...pairs]],
    ['gaps in the first row', header, ['P,,NA,NA', ...crew]],
    ['a first row with only its text', 'text,role', ['what is going on here?,', ...messages]],
    ['a first message with a rare label', 'text,role', ['what is going on here?,admiral', ...messages]],
    [
      'a blank line after the first row',
      'text,role',
      ['what is this,x', '', 'and what is that,y', ...messages],
    ],
    ['years as headers', 'name,2023,2024', times(9, (at) => `N${at},${at},${at * 7}`)],
    ['numbered headers', '0,1,2,role', times(9, (at) => `${at}.5,${at * 3},${at * 7},${roles[at % 3]}`)],
    ['a header that is also a value', 'text,cook', messages],
    ['a header with a colon', 'Role:,Age:', pairs],
    ['a header that starts with #', '# of legs,role', times(9, (at) => `${at},${roles[at % 3]}`)],
    [
      'one column of sentences',
      'text',
      times(9, (at) => (at % 2 ? `hello, card ${at} is lost` : `card ${at} is lost`)),
    ],
    ['one column of decimal commas', 'x', times(9, (at) => `${at},5`)],
  ])('%s', async (_, names, rows) => {
    const sheet = await read(lines(names, rows));
    expect([namesOf(sheet).join(), sheet.rowNumbers.length]).toEqual([names, rows.filter(Boolean).length]);
  });
});

describe('names', () => {
  it('blank and repeated headers, and tells case apart', async () => {
    const sheet = await read(lines(',a,A,a,a (2),__proto__', '1,2,3,4,5,6', '7,8,9,1,2,3'));
    expect(namesOf(sheet)).toEqual(['Column A', 'a', 'A', 'a (3)', 'a (2)', '__proto__']);
  });

  it.each([[crew], [pairs], [words], [messages]])(
    'columns by letter where there is no header',
    async (rows) => {
      const sheet = await read(lines(rows));
      expect([namesOf(sheet)[1], sheet.rowNumbers.length]).toEqual(['Column B', 12]);
      expect((await read(lines(rows), sheet.notes[0].fixes![0].options)).rowNumbers).toHaveLength(11);
    },
  );

  it('a blank header among columns of words', async () => {
    expect(
      namesOf(
        await read(
          lines(
            'name,,city',
            times(9, (at) => `N${at},M${at},C${at}`),
          ),
        ),
      ),
    ).toEqual(['name', 'Column B', 'city']);
  });

  it('as told', async () => {
    expect(rowsOf(await read(lines(header, crew), { headerRow: null }))[0]).toEqual(header.split(','));
    expect(namesOf(await read(lines(header, crew), { headerRow: 2 })).join()).toBe(crew[0]);
  });

  it("R's row names, which have no header cell", async () => {
    const sheet = await read(
      lines(
        '"role","age"',
        pairs.map((row, at) => `"${at + 1}",${row}`),
      ),
    );
    expect([namesOf(sheet), typed('age', [sheet]).values[0]]).toEqual([['Column A', 'role', 'age'], '20']);
  });

  it('the rows that run past the header', async () => {
    const sheet = await read(lines('text,role', 'hello, where is it,cook', messages));
    expect([namesOf(sheet).slice(0, 2), sheet.rowNumbers.length]).toEqual([['text', 'role'], 13]);
    expect(sheet.notes[0].message).toContain('Row 2 has more cells than the header');
  });
});

it('accounts for every row of any grid, or says why it cannot read it', async () => {
  const cell = fc.constantFrom(
    '',
    '',
    ' ',
    'a',
    'b',
    'name',
    '1',
    '2',
    '3',
    '1.5',
    'NA',
    'Total',
    'Source: x',
    '2025-01-02',
    'what is it then?',
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.array(cell, { maxLength: 5 }), { maxLength: 14, size: 'max' }),
      async (rows) => {
        const sheet = await read(lines(rows.map((row) => row.join())), { separator: ',' }).catch((error) => {
          if (!(error instanceof Problem)) throw error;
        });
        if (!sheet) return;
        const { headerRow, setAside } = sheetSchema.parse(sheet).reading;
        const seen = [
          ...sheet.rowNumbers,
          ...setAside.map(({ row }) => row),
          ...(headerRow ? [headerRow] : []),
        ];
        expect(seen.sort((a, b) => a - b)).toEqual(
          rows.flatMap((row, at) => (row.join('').trim() ? at + 1 : [])),
        );
        for (const name of namesOf(sheet))
          expect(typed(name, [sheet]).values).toHaveLength(sheet.rowNumbers.length);
      },
    ),
    fuzzing(500),
  );
});
