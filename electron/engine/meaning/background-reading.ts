/** In the window, every text column is read from the moment that it is there. */
import type { MeaningStatus } from '@shared/messages/meaning';
import { Problem } from '@shared/problem';
import { BLANK, type TextColumn } from '@shared/table/column';
import type { Session } from '../session';
import { textColumnsOf } from './session-meanings';

/** The screen is served first, and a run of edits is looked at once. */
const PAUSE_MILLISECONDS = 200;
/** The parts that can bring new texts. */
const PARTS = new Set(['sheets', 'columnRules', 'corrections', 'encoder']);

export class BackgroundReading {
  private timer: NodeJS.Timeout | undefined;
  /** What the last round set out to read: the encoder's id, then the columns. */
  private round: unknown[] = [];
  private paused = false;

  constructor(
    private readonly session: Session,
    private readonly onStatus: (status: MeaningStatus) => void,
    private readonly onFault: (fault: unknown) => void,
  ) {
    session.onChange((changes) => changes.some(({ part }) => PARTS.has(part)) && this.lookSoon());
    const { table } = session;
    this.tell(table.names.some((name) => table.kind(name) === 'text') ? 'reading' : 'none');
    this.lookSoon();
  }

  /** Also stops the reading that a step is waiting for. */
  pause(): void {
    this.stop();
    if (this.session.meanings.status.state === 'reading') this.tell('paused');
  }

  resume(): void {
    this.paused = false;
    this.round = [];
    this.lookSoon();
  }

  stop(): void {
    this.paused = true;
    this.round = [];
    clearTimeout(this.timer);
    this.session.meanings.queue.cancel();
  }

  private lookSoon(): void {
    if (this.paused) return;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.look().catch(this.onFault), PAUSE_MILLISECONDS).unref();
  }

  private async look(): Promise<void> {
    const { meanings, table } = this.session;
    const columns = textColumnsOf(table);
    const round = [meanings.encoder.id, ...columns];
    if (round.length === this.round.length && round.every((each, at) => each === this.round[at])) return;
    this.round = round;
    meanings.queue.cancel({ onlyBackground: true });
    const texts = meanings.unread(columns.flatMap((column) => this.labelledFirst(column)));
    try {
      if (texts.length > 0) this.tell('reading');
      await meanings.read(texts, { inBackground: true });
      if (this.round === round) this.tell(columns.length > 0 ? 'ready' : 'none');
    } catch (fault) {
      if (!(fault instanceof Problem)) throw fault;
      if (this.round === round) this.tell('unavailable', fault.message);
    }
  }

  /** A fit needs no others. */
  private labelledFirst({ codes, levels }: TextColumn): string[] {
    const labels = this.session.table.target?.codes;
    const isLabelled = new Uint8Array(levels.length);
    labels?.forEach((label, row) => {
      if (label !== BLANK && codes[row] !== BLANK) isLabelled[codes[row]] = 1;
    });
    return levels.filter((_, code) => isLabelled[code]).concat(levels.filter((_, code) => !isLabelled[code]));
  }

  private tell(state: MeaningStatus['state'], trouble: string | null = null): void {
    const { meanings } = this.session;
    meanings.status = { state, encoder: meanings.encoder.name, trouble };
    this.onStatus(meanings.status);
  }
}
