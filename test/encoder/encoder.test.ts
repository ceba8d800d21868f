import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, test } from 'vitest';
import { builtInEncoder, findBuiltIn } from '../../electron/encoder/folder';
import { ownReader } from '../../electron/encoder/reader';
import { scratchFolder } from '../scratch-folder';
import references from './reference-vectors.json';
import { skipWithoutEncoder } from './skip';

beforeEach(skipWithoutEncoder);

const read = (texts: string[], folder = findBuiltIn()) => ownReader.read({ folder, name: 'mine', texts });
const vectorOf = async (text: string) => [...(await read([text])).vectors];

const dot = (a: number[], b: number[]) => a.reduce((total, value, at) => total + value * b[at], 0);
const cosine = (a: number[], b: number[]) => dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));

test.each(Object.entries(references))(
  'the vector is that of sentence-transformers: %#',
  async (text, reference) => {
    // The model's weights are bytes, which gives 0.974 to 0.993. With its full weights the same code gives 0.9999.
    expect(cosine(await vectorOf(text), reference.split(' ').map(Number))).toBeGreaterThan(0.97);
  },
);

test('the built-in folder holds the pinned encoder', async () => {
  expect((await read(['a'])).id).toBe(builtInEncoder.id);
});

test('a text has the same vector whatever is read with it', async () => {
  const { vectors } = await read(['a far longer text about nothing much, '.repeat(20), 'my card never came']);
  expect([...vectors.subarray(384)]).toEqual(await vectorOf('my card never came'));
});

test.each([60, 2000])('the end of a text of %i sentences counts', async (sentences) => {
  const opening = 'Thank you for your letter of last week. '.repeat(0.7 * sentences);
  const ending = (words: string) => vectorOf(opening + `${words} `.repeat(0.3 * sentences));
  const [cats, loans] = [
    await ending('My cat is ill and needs a vet.'),
    await ending('I cannot pay back my loan.'),
  ];
  const pets = await vectorOf('sick pets');
  expect(cosine(cats, pets)).toBeGreaterThan(cosine(loans, pets) + 0.1);
});

test('texts without a word have a vector too', async () => {
  expect((await read([' ', '\u0000', '\ud800', 'x'.repeat(1_000_000)])).vectors).toHaveLength(4 * 384);
});

test('a folder that is no encoder, or a damaged one, is refused in words', async () => {
  const folder = scratchFolder();
  await expect(read(['a'], folder)).rejects.toThrow(/“mine” holds no encoder. It needs a tokenizer.json/);
  cpSync(findBuiltIn(), folder, { recursive: true });
  writeFileSync(join(folder, 'onnx/model_quantized.onnx'), '<html>Not found</html>');
  await expect(read(['a'], folder)).rejects.toThrow(/“mine” does not run/);
});
