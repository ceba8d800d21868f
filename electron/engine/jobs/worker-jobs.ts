import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { type EncoderName, type Meanings, Unread } from '@shared/meaning/meanings';
import type { Task } from '@shared/messages/project';
import { type Outcome, unwrap } from '@shared/problem';
import { locale } from '@shared/words/locale';
import type { Reader } from '../../encoder/reader';
import { ReaderPool } from '../../encoder/reader-pool';
import { traceOf } from '../log';
import type { JobName, JobOptions, JobOutput, Jobs, JobUpdate } from '.';

export interface ToJob {
  name: JobName;
  input: unknown;
  meanings?: readonly Meanings[];
}

export type FromJob =
  | { type: 'progress'; fraction: number | null; detail: string }
  | { type: 'update'; part: unknown }
  | { type: 'fault'; trace: string }
  /** Why the job is about to fail. */
  | { type: 'unread'; encoder: EncoderName; texts: string[] }
  | { type: 'done'; outcome: Outcome<unknown> };

interface Lane {
  worker: Worker;
  running?: {
    task: Task | null;
    onUpdate(part: unknown): void;
    onUnread(unread: Unread): void;
    finish(outcome: Outcome<unknown>): void;
  };
  retirement?: NodeJS.Timeout;
}

/** An idle thread is quick for the next job, but holds on to its last job's memory. */
const IDLE_MILLISECONDS = 30_000;

const cancelled = { code: 'cancelled', message: 'Cancelled.' };
const died = {
  code: 'job-died',
  message:
    'That step stopped, most likely for lack of memory. Your work is unchanged. Try fewer rows or columns.',
};

/** Runs each lane of jobs on a thread of its own. Cancelling ends the thread, so it takes effect at once. */
export class WorkerJobs implements Jobs {
  private readonly lanes = new Map<string, Lane>();
  /** Started ahead of need, so that no job waits for a thread. */
  private spare = this.startLane();
  private reading: Task | null = null;

  constructor(
    private readonly onTasks: (tasks: Task[]) => void,
    private readonly log: (entry: string) => void,
    readonly reader: Reader = new ReaderPool(),
  ) {}

  async run<Name extends JobName>(name: Name, input: unknown, options: JobOptions<JobUpdate<Name>> = {}) {
    const { lane: key = name, title, meanings } = options;
    if (this.lanes.get(key)?.running) this.cancel(key);
    const lane = this.lanes.get(key) ?? this.takeSpare(key);
    clearTimeout(lane.retirement);
    lane.worker.postMessage({ name, input, meanings } satisfies ToJob);
    let unread: Unread | undefined;
    const outcome = await new Promise<Outcome<unknown>>((resolve) => {
      lane.running = {
        task: title === undefined ? null : { lane: key, title, fraction: null, detail: '' },
        onUpdate: (part) => options.onUpdate?.(part as JobUpdate<Name>),
        onUnread: (met) => (unread = met),
        finish: (result) => {
          lane.running = undefined;
          if (options.endAfter) this.end(lane);
          else if (!options.stayWarm) lane.retirement = setTimeout(() => this.end(lane), IDLE_MILLISECONDS);
          if (title !== undefined) this.announce();
          resolve(result);
        },
      };
      if (title !== undefined) this.announce();
    });
    if (unread) throw unread;
    return unwrap(outcome) as JobOutput<Name>;
  }

  showReading(task: Task | null): void {
    if (task === this.reading) return;
    this.reading = task;
    this.announce();
  }

  cancel(only?: string): void {
    for (const [key, lane] of this.lanes) if (only === undefined || key === only) this.end(lane);
  }

  private end(lane: Lane, problem = cancelled): void {
    for (const [key, held] of this.lanes) if (held === lane) this.lanes.delete(key);
    lane.running?.finish({ ok: false, problem });
    clearTimeout(lane.retirement);
    void lane.worker.terminate();
  }

  private takeSpare(key: string): Lane {
    const lane = this.spare.worker.threadId < 0 ? this.startLane() : this.spare;
    this.lanes.set(key, lane);
    this.spare = this.startLane();
    return lane;
  }

  private startLane(): Lane {
    const lane: Lane = {
      worker: new Worker(join(__dirname, 'job.worker.js'), { workerData: { locale: locale() } }),
    };
    lane.worker.on('message', (message: FromJob) => this.receive(lane, message));
    lane.worker.on('error', (fault) => this.log(`A job's thread died: ${traceOf(fault)}`));
    lane.worker.on('messageerror', () => this.end(lane, died));
    lane.worker.on('exit', () => this.end(lane, died));
    return lane;
  }

  private receive({ running }: Lane, message: FromJob): void {
    if (message.type === 'fault') this.log(message.trace);
    else if (message.type === 'done') running?.finish(message.outcome);
    else if (message.type === 'update') running?.onUpdate(message.part);
    else if (message.type === 'unread') running?.onUnread(new Unread(message.encoder, message.texts));
    else if (running?.task) {
      running.task = { ...running.task, fraction: message.fraction, detail: message.detail };
      this.announce();
    }
  }

  private announce(): void {
    this.onTasks(
      [...this.lanes.values()].flatMap((lane) => lane.running?.task ?? []).concat(this.reading ?? []),
    );
  }
}
