/** The engine's thread. */
import { mkdirSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import { adoptLocale } from '@shared/words/locale';
import { Engine } from './engine';
import { WorkerJobs } from './jobs/worker-jobs';
import { logTo } from './log';
import { HostReader } from './meaning/host-reader';
import type { EngineOptions, FromEngine, ToEngine } from './protocol';

const { dataFolder, locale } = workerData as EngineOptions;
adoptLocale(locale);
mkdirSync(dataFolder, { recursive: true, mode: 0o700 });

const post = (message: FromEngine) => parentPort?.postMessage(message);
const reader = new HostReader(post);
const jobs = new WorkerJobs((tasks) => engine.emit('tasks', tasks), logTo(dataFolder), reader);
const engine: Engine = new Engine(dataFolder, jobs, post);

parentPort?.on('message', async (message: ToEngine) => {
  if (message.type === 'vectors') return reader.receive(message.id, message.outcome);
  const outcome =
    message.type === 'ask'
      ? await engine.ask(message.name, message.input)
      : { ok: true as const, value: engine.chosenFiles.grant(message.file) };
  post({ type: 'reply', id: message.id, outcome });
});
