import { sampleOf } from '@shared/sample/sample';
import { checkStates, fairRows } from '@shared/sample/fair-set';
import { distinctTexts } from '@shared/likeness/distinct-texts';
import { knowsLanguage } from '@shared/likeness/language';
import { adviceOn } from '@shared/labelling/learning/advice';
import { progressRequest } from '@shared/labelling/learning/progress';
import { suggestRequest, withTextsOf } from '@shared/labelling/learning/request';
import type { SuggestRequest, Suggestions } from '@shared/labelling/learning/suggest';
import type { Suspects } from '@shared/labelling/learning/suspects';
import type { Queue } from '@shared/labelling/queues/queue';
import type { QueueState } from '@shared/labelling/queues/queue-rows';
import { comparedColumns, IdenticalRows } from '@shared/labelling/identical-rows';
import type { AwaitedCheck, LabelProgress } from '@shared/messages/label';
import { Latest } from '../latest';
import type { Session } from '../session';
import { couldRead } from '../themes/reading';
import { InTurn } from './in-turn';
import { SentRows } from './sent-rows';

/** More than a quick hand labels during one refit. */
const USEFUL_ROWS = 20;

/** What the background models know about the open project's labels. None of it is saved. */
export class Learner {
  /** Replaced when the rows or the target change, so that a job that ends later writes to the old one. */
  private known: { suggestions: Suggestions | null; suspects: Suspects | null } = nothingKnown();
  private readonly lastIdentical = new Latest<IdenticalRows>();
  private readonly refits = new InTurn<{ labels: number }>();
  private readonly measurements = new InTurn<LabelProgress | AwaitedCheck | null>();
  private isReading = false;

  constructor(private readonly session: Session) {
    session.onChange((changes) => {
      if (changes.some(({ part }) => part === 'sheets' || part === 'target')) this.known = nothingKnown();
    });
  }

  get identical(): IdenticalRows {
    const { table } = this.session;
    const columns = comparedColumns(table);
    return this.lastIdentical.of(
      [table.rowCount, ...columns],
      () => new IdenticalRows(columns, table.rowCount),
    );
  }

  queueState(queue: Queue, after = -1): QueueState {
    const { table } = this.session;
    const sent = this.session.state(SentRows).rows;
    return { table, states: checkStates(table), queue, after, sent, ...this.known };
  }

  refit(
    queue: Queue,
    { after = -1, everyRow = false, batch = USEFUL_ROWS } = {},
  ): Promise<{ labels: number }> {
    const { session } = this;
    const key = () =>
      JSON.stringify([session.revision, session.meanings.status.state, queue, after, everyRow, batch]);
    return this.refits.run(key, async () => {
      const { known } = this;
      const request = suggestRequest(this.queueState(queue, after), batch, everyRow);
      await this.readFor(request);
      known.suggestions = await session.jobs.run('suggestLabels', request, { stayWarm: true });
      return { labels: known.suggestions.hasModel ? request.training.rows.length : 0 };
    });
  }

  async findMistakes(): Promise<void> {
    const { known, session } = this;
    const sample = sampleOf(session.table);
    const request = {
      ...sample,
      training: withTextsOf(sample.training),
      separator: session.table.target?.picks?.separator,
    };
    known.suspects = await session.jobs.run('findMistakes', request, { title: 'Looking for mistakes' });
  }

  progress(): Promise<LabelProgress | AwaitedCheck | null> {
    const { session } = this;
    return this.measurements.run(
      () => String(session.revision),
      async () => {
        const { flags, standing, caveat, toGo } = fairRows(session.table);
        if (toGo > 0) return { toGo };
        const curve = await session.jobs.run('labelProgress', progressRequest(session.table, flags));
        return curve && { ...curve, standing, caveat, advice: adviceOn(curve) };
      },
    );
  }

  /** The names are read at once. The window has the map's texts read first, and does not wait for them. */
  private async readFor({ training, categories, text }: SuggestRequest): Promise<void> {
    const { session } = this;
    const column = training.columns.find(({ name }) => name === text?.column);
    if (!text || column?.kind !== 'text') return;
    const { texts } = distinctTexts(column, text.rows);
    if (!knowsLanguage(session.meanings.encoder, texts)) return;
    const wordings = categories.map(({ wording }) => wording);
    if (!(await couldRead(session, wordings))) return;
    if (session.meanings.status.state === 'reading' && !this.isReading) {
      this.isReading = true;
      // The background reading tells the person of any trouble.
      void Promise.allSettled([session.meanings.read(texts)]).then(() => (this.isReading = false));
    }
  }
}

const nothingKnown = () => ({ suggestions: null, suspects: null });
