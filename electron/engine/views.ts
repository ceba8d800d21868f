import { cellsRead, rowsInView, type View, viewDependencies } from '@shared/grid/view';
import { Latest } from './latest';
import type { Session } from './session';

interface Listing {
  rows: Int32Array;
  /** The corrections that it was made with. */
  cells: unknown[];
}

/** Remembers the rows of the last view, so that scrolling does not search and sort again and edits move no row. */
export class Views {
  private readonly held = new Latest<Listing>();
  private readonly live = new Latest<Listing>();

  constructor(private readonly session: Session) {}

  rows(view: View): Int32Array {
    return this.listing(view).rows;
  }

  /** Whether cells that decide a held view's rows or order have changed since it was listed. */
  isOutdated(view: View): boolean {
    const now = cellsRead(this.session.table, view);
    return this.listing(view).cells.some((cells, at) => cells !== now[at]);
  }

  private listing(view: View): Listing {
    const { table } = this.session;
    const cells = cellsRead(table, view);
    const inputs = [JSON.stringify(view), ...viewDependencies(table, view)];
    const list = () => ({ rows: rowsInView(table, view), cells });
    return view.heldFrom === undefined
      ? this.live.of([...inputs, ...cells], list)
      : this.held.of(inputs, list);
  }
}
