import { rowsInView, type View, viewDependencies } from '@shared/grid/view';
import { Latest } from './latest';
import type { Session } from './session';

/** Remembers the rows of the last view, so that scrolling does not search and sort again. */
export class Views {
  private readonly last = new Latest<Int32Array>();

  constructor(private readonly session: Session) {}

  rows(view: View): Int32Array {
    const { table } = this.session;
    return this.last.of([JSON.stringify(view), ...viewDependencies(table, view)], () =>
      rowsInView(table, view),
    );
  }
}
