import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { Engine } from '@engine/engine';
import { InlineJobs } from '@engine/jobs/inline-jobs';
import { createWorkspace } from '@shared/kernel/workspace';
import { unwrap } from '@shared/problem';
import { scratchFolder } from '../scratch-folder';

/** The real engine on the test's own thread. Answers pass through JSON, as they do on their way to the page. */
export function startEngine(folder = scratchFolder()) {
  const events: any[] = [];
  const jobs = new InlineJobs(undefined, () => createWorkspace());
  const engine = new Engine(
    folder,
    jobs,
    (message) => message.type === 'event' && events.push(message.event),
  );
  onTestFinished(() => engine.ask('project.close', {}).then(() => undefined));
  const ask = async (name: string, input = {}): Promise<any> =>
    JSON.parse(JSON.stringify(unwrap(await engine.ask(name, input))));
  return {
    engine,
    events,
    folder,
    ask,
    /** A chosen file at a path in the private folder. */
    fileAt: (name: string) => engine.chosenFiles.grant({ path: join(folder, name) }),
    drop: (name: string, text: string) =>
      engine.chosenFiles.grant({ name, bytes: new TextEncoder().encode(text) }),
    /** A column as the grid shows it. */
    async shown(column: string, view = {}): Promise<string[]> {
      const page = await ask('data.page', { view, start: 0, count: 500, columns: [column] });
      return page.rows.map((row: any) => row.cells[0]);
    },
  };
}

export async function openCsv(text: string, name = 'sheet.csv') {
  const app = startEngine();
  await app.ask('project.open', { file: app.drop(name, text) });
  return app;
}
