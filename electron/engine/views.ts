import { rowsInView, type View, viewDependencies } from '@shared/grid/view';
import type { Session } from './session';

/** Remembers the rows of the last view, so that scrolling does not search and sort again. */
export class Views {
  private last: { dependencies: unknown[]; rows: Int32Array } | undefined;

  constructor(private readonly session: Session) {}

  rows(view: View): Int32Array {
    const { table } = this.session;
    const dependencies = [JSON.stringify(view), ...viewDependencies(table, view)];
    if (!this.last?.dependencies.every((held, at) => held === dependencies[at]))
      this.last = { dependencies, rows: rowsInView(table, view) };
    return this.last.rows;
  }
}
