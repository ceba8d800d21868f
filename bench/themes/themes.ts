/** Themes against the true categories, given their number, beside the peers. The peer needs umap-learn too. */
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { threadedWorkspace } from '@engine/threads/workspace';
import type { Workspace } from '@shared/kernel/workspace';
import { distinctTexts, sampleOfTexts } from '@shared/likeness/distinct-texts';
import { vectorsOf } from '@shared/meaning/meanings';
import { findThemes } from '@shared/themes/find';
import { MOST_SAMPLED, rangeOfThemes } from '@shared/themes/request';
import { count } from '@shared/words/format';
import { dataFile } from '../frame/files';
import { askPeer } from '../frame/peer';
import { readTexts } from '../frame/read-texts';
import { duration, printTable } from '../frame/report';
import { chosen } from '../labelling/backlog';

const cases = [
  { name: 'banking77', file: '../texts/banking77_test.csv' },
  { name: 'clinc150', file: '../texts/clinc150_test.csv' },
];
const SIZES = [5_000, 100_000];

const rowsOf = (file: string) =>
  Papa.parse<string[]>(readFileSync(dataFile(file), 'utf8'), { skipEmptyLines: true }).data.slice(1);

function themesOf(workspace: Workspace, texts: string[], themeCount: number | null, byMeaning: boolean) {
  const began = performance.now();
  const levels = [...new Set(texts)];
  const codeOf = new Map(levels.map((text, code) => [text, code]));
  const codes = Int32Array.from(texts, (text) => codeOf.get(text) ?? 0);
  const distinct = distinctTexts({ kind: 'text', name: 'text', codes, levels }, [...texts.keys()]);
  const [sample, range] = [sampleOfTexts(distinct, MOST_SAMPLED), rangeOfThemes(levels.length, themeCount)];
  const groups: number[] = [];
  findThemes(workspace, { ...distinct, sample, range, byMeaning }).forEach(({ rows }, theme) =>
    rows.forEach((row) => (groups[row] = theme)),
  );
  return { groups, seconds: (performance.now() - began) / 1000 };
}

async function quality(name: string, file: string) {
  const rows = rowsOf(file);
  const [texts, truth] = [rows.map(([text]) => text.trim()), rows.map(([, label]) => label)];
  const workspace = await readTexts(threadedWorkspace(), texts);
  const ours = [true, false].map((byMeaning) => ({
    name: byMeaning ? 'Pigeonhole' : 'Pigeonhole, by words alone',
    ...themesOf(workspace, texts, new Set(truth).size, byMeaning),
  }));
  const vectors = [...vectorsOf(workspace.meanings[0], texts).values];
  type Result = { name: string; nmi: number; seconds: number };
  return askPeer<Result[]>('themes/clusterings.py', { texts, vectors, truth, ours }).map((result) => ({
    Texts: name,
    Method: result.name,
    NMI: result.nmi.toFixed(3),
    Time: duration(result.seconds),
  }));
}

/** BANKING77's training texts, repeated as needed, each copy with its own reference. */
async function speed(size: number) {
  const rows = rowsOf('banking77_train.csv');
  const texts = Array.from(
    { length: size },
    (_, at) => `${rows[Math.floor((at * rows.length) / size)][0].trim()} Reference ${at}.`,
  );
  const { seconds } = themesOf(await readTexts(threadedWorkspace(), texts), texts, null, true);
  return { 'Texts, once read': count(size), 'Themes in': duration(seconds) };
}

export async function run(only: string[]): Promise<void> {
  const qualities = [];
  for (const { name, file } of chosen(cases, only)) qualities.push(...(await quality(name, file)));
  printTable(qualities);
  const speeds = [];
  for (const size of only.length === 0 || only.includes('speed') ? SIZES : []) speeds.push(await speed(size));
  printTable(speeds);
}
