import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { subcommands } from '../../electron/cli/subcommands';
import { pigeonhole } from '../cli/run';

const read = (path: string) => readFileSync(path, 'utf8');
const filesIn = (folder: string, name: RegExp) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => name.test(path))
    .map((path) => join(folder, path));
const found = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].map((match) => match[1]);

const pages = ['README.md', 'CHANGELOG.md', ...filesIn('docs', /\.md$/)];
const linksOf = (page: string) =>
  found(read(page), /\]\((?!https:)([^)]+)\)/g).map((link) => {
    const [path, anchor] = link.split('#');
    return { link, anchor, path: path ? join(dirname(page), path) : page };
  });

/** As GitHub makes them. */
const anchorsOf = (page: string) =>
  found(read(page), /^#+ (.+)$/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(pages)('every link in %s leads somewhere', (page) => {
  const broken = linksOf(page).filter(
    ({ path, anchor }) => !existsSync(path) || (anchor && !anchorsOf(path).includes(anchor)),
  );
  expect(broken.map(({ link }) => link)).toEqual([]);
});

test('the README lists every page, and every picture is shown', () => {
  const unlinked = (files: string[], from: string[]) =>
    files.filter((file) => !from.flatMap(linksOf).some(({ path }) => path === file));
  expect(unlinked(pages.slice(1), ['README.md'])).toEqual([]);
  expect(unlinked(filesIn('docs/images', /\.png$/), pages)).toEqual([]);
});

test('what a guide puts in bold is worded so in the app', () => {
  const inOneLine = (text: string) => text.replace(/\s+/g, ' ');
  const sources = ['renderer', 'shared', 'electron'].flatMap((folder) => filesIn(folder, /\.(ts|vue)$/));
  const app = inOneLine(sources.map(read).join(' '));
  const named = filesIn('docs/guides', /\.md$/).flatMap((page) =>
    found(inOneLine(read(page)), /\*\*(.+?)\*\*/g),
  );
  expect(named).toContain('Fit');
  expect(named.filter((words) => !app.includes(words))).toEqual([]);
});

test('the command’s page has the options of --help, and no others', () => {
  const help = subcommands.map(({ name }) => pigeonhole(name, '--help').stdout).join('');
  const optionsIn = (text: string) => new Set(found(text, /(--[a-z][a-z-]*)/g));
  expect(optionsIn(read('docs/command.md'))).toEqual(optionsIn(`${help} --browser`));
});
