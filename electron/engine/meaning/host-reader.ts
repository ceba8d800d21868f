import { type Outcome, unwrap } from '@shared/problem';
import type { Batch, Reader, Vectors } from '../../encoder/reader';
import { READERS } from '../../encoder/reader-pool';
import type { FromEngine } from '../protocol';

/** The engine's end of its host's reading processes: Electron starts those from its main thread alone. */
export class HostReader implements Reader {
  readonly lanes = READERS;
  private readonly waiting = new Map<number, (outcome: Outcome<Vectors>) => void>();
  private lastId = 0;

  constructor(private readonly post: (message: FromEngine) => void) {}

  async read(batch: Batch): Promise<Vectors> {
    const id = ++this.lastId;
    this.post({ type: 'read', id, batch });
    return unwrap(await new Promise<Outcome<Vectors>>((resolve) => this.waiting.set(id, resolve)));
  }

  receive(id: number, outcome: Outcome<Vectors>): void {
    this.waiting.get(id)?.(outcome);
    this.waiting.delete(id);
  }
}
