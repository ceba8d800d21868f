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

const notices = bundled.map(({ name, version, identifier, text }) => {
  if (!identifier && !text) throw new Error(`${name} is bundled but states no licence.`);
  return `${name} ${version} (${identifier ?? 'see below'})\n\n${text ?? 'The package has no licence file.'}`;
});

const opening = `Pigeonhole contains the software below.
The installed app also holds Electron and Chromium, whose notices stand beside the program.`;

const rule = `\n\n${'-'.repeat(80)}\n\n`;
writeFileSync('out/THIRD-PARTY-NOTICES.txt', `${[opening, ...[...new Set(notices)].sort()].join(rule)}\n`);
