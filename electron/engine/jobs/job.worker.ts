/** The thread of one lane of jobs. */
import { parentPort, workerData } from 'node:worker_threads';
import { Unread } from '@shared/meaning/meanings';
import { settle } from '@shared/problem';
import { adoptLocale } from '@shared/words/locale';
import { traceOf } from '../log';
import { InlineJobs } from './inline-jobs';
import type { FromJob, ToJob } from './worker-jobs';

const PROGRESS_INTERVAL = 100;

adoptLocale(workerData.locale);

const post = (message: FromJob) => parentPort?.postMessage(message);

let reportedAt = 0;
const jobs = new InlineJobs((fraction, detail) => {
  if (performance.now() - reportedAt < PROGRESS_INTERVAL) return;
  reportedAt = performance.now();
  post({ type: 'progress', fraction, detail });
});

parentPort?.on('message', async ({ name, input, meanings }: ToJob) => {
  const outcome = await settle(
    () => jobs.run(name, input, { meanings, onUpdate: (part) => post({ type: 'update', part }) }),
    (fault) =>
      fault instanceof Unread
        ? post({ type: 'unread', encoder: fault.encoder, texts: fault.texts })
        : post({ type: 'fault', trace: traceOf(fault) }),
  );
  post({ type: 'done', outcome });
});
