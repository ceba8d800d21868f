/** Writes out/THIRD-PARTY-NOTICES.txt from the bundler's lists of the packages that it took code from. */
import { readFileSync, rmSync, writeFileSync } from 'node:fs';

const read = (path) => readFileSync(path, 'utf8');

const bundled = ['node', 'preload', 'renderer'].flatMap((bundle) => {
  const list = `out/${bundle}/licenses.json`;
  const packages = JSON.parse(read(list));
  rmSync(list);
  return packages;
});

// The compiler puts parts of its standard library into the kernel, where the bundler cannot see them.
const compiler = JSON.parse(read('node_modules/assemblyscript/package.json'));
bundled.push({
  name: compiler.name,
  version: compiler.version,
  identifier: compiler.license,
  text: `${read('node_modules/assemblyscript/NOTICE')}\n${read('node_modules/assemblyscript/LICENSE')}`,
});

// The encoder's files state their licence without its text. The tokenizer is under the same one.
const encoder = JSON.parse(read('electron/encoder/pinned.json'));
bundled.push({
  name: `The sentence encoder sentence-transformers/${encoder.name}, in the ONNX form of ${encoder.repository},`,
  version: `revision ${encoder.revision}`,
  identifier: 'Apache-2.0',
  text: read('node_modules/@huggingface/tokenizers/LICENSE'),
});

// Nor does ONNX Runtime's package hold its licence, which is the same as ours.
for (const entry of bundled.filter(({ name }) => name.startsWith('onnxruntime-')))
  entry.text ??= `${read('LICENSE').replace(/^Copyright .*$/m, 'Copyright (c) Microsoft Corporation')}
The notices of the software inside it: https://github.com/microsoft/onnxruntime/blob/v${entry.version}/ThirdPartyNotices.txt`;

const notices = bundled.map(({ name, version, identifier, text }) => {
  if (!identifier && !text) throw new Error(`${name} is bundled but states no licence.`);
  return `${name} ${version} (${identifier ?? 'see below'})\n\n${text ?? 'The package has no licence file.'}`;
});

const opening = `Pigeonhole contains the software below.
The installed app also holds Electron and Chromium, whose notices stand beside the program.`;

const rule = `\n\n${'-'.repeat(80)}\n\n`;
writeFileSync('out/THIRD-PARTY-NOTICES.txt', `${[opening, ...[...new Set(notices)].sort()].join(rule)}\n`);
