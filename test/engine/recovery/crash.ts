import { cpSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../../scratch-folder';
import { startEngine } from '../engine-under-test';

type TestEngine = ReturnType<typeof startEngine>;

export const crew = 'role,hours\npilot,1.50\ncommander,2\npilot,about 3\n__proto__,4\n';

/** An engine with crew.csv open from its folder. */
export async function openCrew(text = crew, app = startEngine()) {
  writeFileSync(join(app.folder, 'crew.csv'), text);
  await app.ask('project.open', { file: app.fileAt('crew.csv') });
  return app;
}

export const correct = (app: TestEngine, row: number, text: string) =>
  app.ask('data.correct', { column: 'role', row, text });

/** The paths of the journals' files whose names end so. */
export function journalFiles({ folder }: { folder: string }, ending = '') {
  const recovery = join(folder, 'recovery');
  return (existsSync(recovery) ? readdirSync(recovery) : [])
    .flatMap((journal) => readdirSync(join(recovery, journal)).map((name) => join(recovery, journal, name)))
    .filter((path) => path.endsWith(ending));
}

/** A new engine that finds the journals as they are at this instant. */
export function afterCrash({ folder }: { folder: string }) {
  const copy = scratchFolder();
  cpSync(join(folder, 'recovery'), join(copy, 'recovery'), { recursive: true });
  return startEngine(copy);
}

export async function recover(app: TestEngine) {
  const [work] = await app.ask('recovery.list');
  return app.ask('recovery.restore', { id: work.id });
}
