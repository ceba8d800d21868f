/** Reading processes, started as the work calls for them and ended once they idle. */
import { fork } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { type Outcome, unwrap } from '@shared/problem';
import type { Batch, Reader, Vectors } from './reader';

/** Each holds a copy of the model. */
export const READERS = Math.min(availableParallelism(), 3);
const IDLE_MILLISECONDS = 30_000;

/** What Electron's utility process has, as far as it is needed. */
export interface ReadingProcess {
  postMessage(batch: Batch): void;
  on(event: 'message', listener: (outcome: Outcome<Vectors>) => void): unknown;
  on(event: 'exit', listener: () => void): unknown;
  kill(): unknown;
}

export type StartProcess = (script: string) => ReadingProcess;

/** It keeps its parent alive only while it has a batch. */
const forkProcess: StartProcess = (script) => {
  const child = fork(script, {
    execArgv: [],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  child.on('error', () => child.emit('exit'));
  child.on('message', () => {
    child.unref();
    child.channel?.unref();
  });
  return Object.assign(child, {
    postMessage(batch: Batch) {
      child.ref();
      child.send(batch);
    },
  });
};

const died: Outcome<never> = {
  ok: false,
  problem: {
    code: 'reader-died',
    message: 'Reading the texts’ meaning stopped, most likely for lack of memory. Your work is unchanged.',
  },
};

interface Member {
  process: ReadingProcess;
  finish?: (outcome: Outcome<Vectors>) => void;
  retirement?: NodeJS.Timeout;
}

export class ReaderPool implements Reader {
  readonly lanes = READERS;
  private readonly members = new Set<Member>();
  private readonly waiting: { batch: Batch; finish: (outcome: Outcome<Vectors>) => void }[] = [];

  constructor(private readonly startProcess = forkProcess) {}

  async read(batch: Batch): Promise<Vectors> {
    return unwrap(
      await new Promise<Outcome<Vectors>>((finish) => {
        this.waiting.push({ batch, finish });
        this.handOut();
      }),
    );
  }

  private handOut(): void {
    const idle = [...this.members].find(({ finish }) => !finish);
    const next = (idle || this.members.size < this.lanes) && this.waiting.shift();
    if (!next) return;
    const member = idle ?? this.start();
    clearTimeout(member.retirement);
    member.finish = next.finish;
    member.process.postMessage(next.batch);
  }

  private start(): Member {
    const member: Member = { process: this.startProcess(join(__dirname, 'reader.worker.js')) };
    const retire = () => {
      this.members.delete(member);
      member.process.kill();
    };
    member.process.on('message', (outcome) => {
      member.finish?.(outcome);
      member.finish = undefined;
      member.retirement = setTimeout(retire, IDLE_MILLISECONDS).unref();
      this.handOut();
    });
    member.process.on('exit', () => {
      this.members.delete(member);
      member.finish?.(died);
      this.handOut();
    });
    this.members.add(member);
    return member;
  }
}
