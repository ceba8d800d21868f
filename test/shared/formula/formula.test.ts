import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { functions } from '@shared/formula/functions';
import { joined, literal, piecesOf, reference } from '@shared/formula/pieces';
import { Dual } from '@shared/formula/value';
import { Problem } from '@shared/problem';
import { fuzzing } from '../reading/fuzzing';
import { asInExcel, resultOf } from './cases';

const cells = {
  x: 4,
  gap: null,
  'net pay': 10,
  q1: new Dual('text', 4, 'Agree'),
  word: 'Agree',
  day: new Dual('date', 45_352),
};

test.each(asInExcel)('%s is %s', (formula, result) => expect(resultOf(formula)).toBe(result));

describe.each<[string, [string, string][]]>([
  [
    'a blank',
    [
      ['AVERAGE([x],[gap],2)', '3'],
      ['SUM([x],[gap])&COUNT([x],[gap])&COUNTA([word],[gap])&COUNTBLANK([x],[gap])', '4111'],
      ['AND(ISBLANK([gap]),[gap]="",[x]<>"")', 'TRUE'],
      ['"a"&[gap]&LEN([gap])', 'a0'],
      ['N([gap])+1', '1'],
      ['SUM([gap],[gap])', ''],
      ['[x]*[gap]', ''],
      ['6-[gap]', ''],
      ['IF([gap]<18,"minor","adult")', ''],
      ['IF([gap]="yes",1,0)', ''],
      ['SWITCH([gap],1,"a","other")', ''],
      ['OR([gap]>1,[x]>1)&AND([gap]>1,[x]>9)&AND([gap]>1,[x]>1)', 'TRUEFALSE'],
    ],
  ],
  [
    'labels and dates',
    [
      ['AND([q1]="agree",[q1]=4,[q1]>3,[q1]=[word])', 'TRUE'],
      ['6-[q1]', '2'],
      ['"Yes"="yes"', 'TRUE'],
      ['[word]>"Disagree"', '#'],
      ['[day]+30', '2024-03-31'],
      ['[day]-"2024-02-01"', '29'],
      ['MAX([day],[gap],DATE(2020,1,1))', '2024-03-01'],
      ['AND([day]>"2024-02-29",[day]="2024-03-01")', 'TRUE'],
    ],
  ],
  [
    'ways of writing',
    [
      ['IF([x]>3,5; 1,5; 0)', '1.5'],
      ['IF([x]>3.5; "a;b"; 0)', 'a;b'],
      ['MAX([x],1,5)', '5'],
      ['1e999', '#'],
      ['[x]*1,5', '6'],
      ['SQRT([x]+2,25)', '2.5'],
      ['x*[@[net pay]]+[@x]+q1+1e1', '58'],
      ['if ( true , “a” , „b“ )', 'a'],
      ['IF([x]>1,\n  -[x],\n  0)', '-4'],
    ],
  ],
])('%s', (_, cases) => {
  test.each(cases)('%s is %j', (formula, result) => expect(resultOf(formula, cells)).toBe(result));
});

test.each([
  ['SUM([x],1', 'lacks 1 closing bracket'],
  ['[x', 'square brackets'],
  ['"a', 'quotation mark'],
  ['[x]*1,000', 'Write 1000 or 1.000'],
  ['[x]-AVERAGE([x])', 'along one row'],
  ['SUM([x]:[gap])', 'no range'],
  ['WENN(1;2;3)', 'English names'],
  ['constructor("return 1")', 'no function'],
  ['WEBSERVICE("a")', 'no function'],
  ['LN(1,2,3)', 'LN takes 1 value'],
  ['[x] [x]', 'cannot be read'],
  ['{1,2}', 'cannot be read'],
  [`1${'+1'.repeat(2000)}`, 'too many steps'],
  [`${'('.repeat(20_000)}1${')'.repeat(20_000)}`, 'cannot be read'],
])('formula %# is refused', (formula, words) => expect(() => resultOf(formula, cells)).toThrow(words));

test('any name and any text can be written in a formula', () => {
  const awkward = fc.string({ unit: fc.constantFrom(...'[]\'"#@;, a1(“\n') });
  const holds = fc.property(awkward, awkward, (name, text) => {
    const formula = `${reference(name)}&${literal(text)}`;
    expect(resultOf(formula, { [name]: 'v' })).toBe(`v${text}`);
    expect(joined(piecesOf(formula))).toBe(formula);
  });
  fc.assert(holds, fuzzing(500));
});

test('any run of pieces gives a value or a refusal in words', () => {
  const piece = fc.oneof(
    fc.constantFrom(...Object.keys(cells).map(reference), '1', '0', '1e308', '.5', '""', '"a"', 'TRUE'),
    fc.constantFrom(...'+-*/^&%=<>,;()', ')', ','),
    fc.constantFrom(...[...functions.keys()].map((name) => `${name}(`)),
    fc.constantFrom(...'[]"\'{}:!#@$ .\\', 'piece_0', '#N/A'),
  );
  const { call } = fc.letrec<{ call: string; value: string }>((tie) => ({
    value: fc.oneof(
      { maxDepth: 2 },
      piece,
      fc.constantFrom('[x]', '[gap]', '[q1]', '[day]', '-1e308'),
      tie('call'),
    ),
    call: fc
      .tuple(fc.constantFrom(...functions.keys()), fc.array(tie('value'), { maxLength: 4 }))
      .map(([name, args]) => `${name}(${args})`),
  }));
  const formulas = fc.oneof(
    call,
    fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join('')),
  );
  const holds = fc.property(formulas, (formula) => {
    let result = '';
    try {
      result = resultOf(formula, cells);
    } catch (error) {
      expect(error).toBeInstanceOf(Problem);
    }
    expect(result).not.toMatch(/NaN|Infinity|undefined/);
  });
  fc.assert(holds, fuzzing(3000));
});
