import { excerptOf } from '@shared/project/excerpt';
import type { Table } from '@shared/project/table';
import { Problem } from '@shared/problem';
import { sum } from '@shared/sum';
import { quoted } from '@shared/words/format';
import { Latest } from './latest';
import type { Session } from './session';

/** More different cells than this take long enough to type or to sort that other requests would feel it. */
export const MANY_VALUES = 50_000;

/** Texts and IDs need no more than a look at each cell, and neither do values of the kind that reading found. */
function isSlowToType(table: Table, name: string, asCategories = false): boolean {
  if (!table.has(name) || table.isTyped(name, asCategories)) return false;
  const { computed, bands } = table.rule(name);
  const [kind, guessed] = [asCategories ? 'category' : table.kind(name), table.guess(name)?.kind];
  if (computed || bands?.length || (kind === guessed && kind !== 'category')) return false;
  const mostValues = table
    .cells(name)
    .map(({ cells }) => cells.texts.length + (guessed === 'category' ? 0 : sum(cells.formCounts)));
  return sum(mostValues) > MANY_VALUES;
}

async function typeInJob(
  { table, jobs }: Session,
  name: string,
  asCategories: boolean,
  options: { lane: string; title?: string },
): Promise<void> {
  const order = { excerpt: excerptOf(table, { columns: [name] }), name, asCategories };
  table.adopt(name, asCategories, await jobs.run('typeColumn', order, { ...options, endAfter: true }));
}

/** Every answer about the project needs its target's categories, so a slow column gets them before it is made the target. */
export function prepareTarget(session: Session, name: string): Promise<void> | null {
  const lane = 'target';
  const asCategories = session.table.kind(name) !== 'category';
  session.jobs.cancel(lane);
  if (!isSlowToType(session.table, name, asCategories)) return null;
  return typeInJob(session, name, asCategories, { lane, title: `Listing the values of ${quoted(name)}` });
}

const laneOf = (name: string): string => `typeColumn ${name}`;

/** Types columns of very many values in a job. Edits never wait for it, and so keep their order; what shows them does. */
export class SlowColumns {
  private readonly running = new Map<string, Latest<Promise<void>>>();

  constructor(private readonly session: Session) {
    session.onChange(() => {
      for (const [name, latest] of this.running)
        if (!latest.has(session.table.basisOf(name))) session.jobs.cancel(laneOf(name));
    });
  }

  /** The table, once it has these columns at hand. Edits may have come meanwhile. */
  async tableWith(names?: readonly string[]): Promise<Table> {
    for (;;) {
      const { table } = this.session;
      const slow = (names ?? table.names).find((name) => isSlowToType(table, name));
      if (slow === undefined) return table;
      await this.type(slow);
    }
  }

  /** Follows an edit of the column's rule, with progress. Cancel undoes that edit, unless another has come since. */
  async retype(name: string): Promise<void> {
    const { session } = this;
    const { table, revision } = session;
    if (!isSlowToType(table, name)) return;
    await this.type(name, `Reading ${quoted(name)} anew`, () => {
      if (session.revision === revision) session.move('undo');
    });
  }

  private type(name: string, title?: string, onCancel?: () => void): Promise<void> {
    const { table } = this.session;
    const latest = this.running.get(name) ?? new Latest();
    this.running.set(name, latest);
    return latest.of(table.basisOf(name), async () => {
      try {
        await typeInJob(this.session, name, false, { lane: laneOf(name), title });
      } catch (error) {
        if (!(error instanceof Problem && error.code === 'cancelled')) throw error;
        onCancel?.();
      } finally {
        if (latest.has(table.basisOf(name))) this.running.delete(name);
      }
    });
  }
}
