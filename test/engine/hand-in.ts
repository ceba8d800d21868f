import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { openCsv } from './engine-under-test';
import { readChapter } from './read-chapter';

export const survey = readFileSync('test/fixtures/study/survey.csv', 'utf8');

/** Saves all three files of a study into the engine's own folder. */
export async function handedIn(csv: string, outcome: string, plan = {}) {
  const app = await openCsv(csv);
  await app.ask('study.setOutcome', { column: outcome });
  await app.ask('study.changePlan', plan);
  const names = { chapter: 'chapter.docx', code: 'study.R', data: 'study-data.csv' };
  for (const [what, name] of Object.entries(names))
    await app.ask('study.handIn', { what, file: app.fileAt(name) });
  return {
    study: await app.ask('study.result'),
    folder: app.folder,
    ...readChapter(join(app.folder, names.chapter)),
  };
}
