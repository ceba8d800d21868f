import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { logFault } from '@engine/log';
import type { EngineOptions, FileGrant, FromEngine, ToEngine, WindowState } from '@engine/protocol';
import type { ChosenFile, HostEvent } from '@shared/messages/host';
import { settle, unwrap, type Outcome } from '@shared/problem';
import type { Batch } from '../encoder/reader';
import { ReaderPool, type StartProcess } from '../encoder/reader-pool';

interface Host {
  onEvent(event: HostEvent): void;
  onWindowState?(state: WindowState): void;
  /** Where Node's own way to start a reading process is closed. */
  startProcess?: StartProcess;
}

const stopped: Outcome<never> = {
  ok: false,
  problem: {
    code: 'engine-stopped',
    message:
      'Pigeonhole had to stop that step, perhaps for lack of memory. Close other programs and try again.',
  },
};

/** A host's end of the engine's worker thread. Every request settles, and a worker that dies is replaced. */
export class EngineConnection {
  private worker: Worker | null;
  private readonly waiting = new Map<number, (outcome: Outcome<unknown>) => void>();
  private readonly readers: ReaderPool;
  private lastId = 0;
  private closed = false;

  constructor(
    private readonly options: EngineOptions,
    private readonly host: Host,
    private readonly script = join(__dirname, 'engine.worker.js'),
  ) {
    this.readers = new ReaderPool(host.startProcess);
    this.worker = this.start();
  }

  ask(name: string, input: unknown): Promise<Outcome<unknown>> {
    return this.send({ type: 'ask', id: ++this.lastId, name, input });
  }

  /** Lets the page use a file that the person chose. */
  async grant(file: FileGrant): Promise<ChosenFile> {
    return unwrap(await this.send({ type: 'grant', id: ++this.lastId, file })) as ChosenFile;
  }

  async close(): Promise<void> {
    this.closed = true;
    await this.worker?.terminate();
  }

  private send(message: ToEngine): Promise<Outcome<unknown>> {
    if (this.closed) return Promise.resolve(stopped);
    const worker = (this.worker ??= this.start());
    return new Promise((resolve) => {
      worker.postMessage(message);
      this.waiting.set(message.id, resolve);
    });
  }

  private start(): Worker {
    const worker = new Worker(this.script, { workerData: this.options });
    let answered = false;
    worker.on('message', (message: FromEngine) => {
      answered ||= message.type === 'reply';
      if (message.type === 'read') void this.read(worker, message.id, message.batch);
      else this.receive(message);
    });
    worker.on('error', (fault) => logFault(this.options.dataFolder, 'The engine stopped', fault));
    worker.on('exit', () => {
      this.worker = null;
      for (const resolve of this.waiting.values()) resolve(stopped);
      this.waiting.clear();
      // One that never answered may be unable to start: it waits for the next request rather than spin.
      if (this.closed || !answered) return;
      this.worker = this.start();
      this.host.onEvent({ type: 'restarted' });
    });
    return worker;
  }

  private async read(worker: Worker, id: number, batch: Batch): Promise<void> {
    const outcome = await settle(
      () => this.readers.read(batch),
      (fault) => logFault(this.options.dataFolder, 'A reader did not start', fault),
    );
    worker.postMessage({ type: 'vectors', id, outcome } satisfies ToEngine);
  }

  private receive(message: Exclude<FromEngine, { type: 'read' }>): void {
    if (message.type === 'event') return this.host.onEvent({ type: 'engine', event: message.event });
    if (message.type === 'window') return this.host.onWindowState?.(message.state);
    this.waiting.get(message.id)?.(message.outcome);
    this.waiting.delete(message.id);
  }
}
