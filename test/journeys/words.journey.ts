import { readFileSync } from 'node:fs';
import { runInThisContext } from 'node:vm';
import ts from 'typescript';
import { expect, test } from './harness';

const expected = {
  'see amazon.com, e.g. re:order.': 'see amazon.com e.g re:order',
  'ann@mail.example.org 5,50€ v1.2 10:30': 'ann mail.example.org 5,50 € v1.2 10 30',
  'kund:innen u.s.a. ก.พ.': 'kund:innen u.s.a ก.พ',
  今天春运调控五大湖: '今天 春 运 调 控 五大 湖',
  'tired\u{1fae9}': 'tired \u{1fae9}',
};

/** A page has its host's own Intl.Segmenter, which in Electron is also the engine's. */
test('words are cut by Unicode’s rules in Node and in this host alike', async ({ app }) => {
  const source = readFileSync('shared/terms/words/cut-words.ts', 'utf8');
  const script = `(() => {
    const exports = {};
    ${ts.transpile(source, { target: ts.ScriptTarget.ES2022, module: ts.ModuleKind.CommonJS })}
    return ${JSON.stringify(Object.keys(expected))}.map((text) => segmentsOf(text).filter(exports.isWord).join(' '));
  })()`;
  expect(await app.page.evaluate(script)).toEqual(Object.values(expected));
  expect(runInThisContext(script)).toEqual(Object.values(expected));
});
