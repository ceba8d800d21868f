import { adoptPlaces, unsortedTexts } from '@shared/grid/sort';
import { cellsRead, rowsInView, type View, viewDependencies } from '@shared/grid/view';
import { quoted } from '@shared/words/format';
import { Latest } from './latest';
import type { Session } from './session';
import { MANY_VALUES, SlowColumns } from './slow-columns';

interface Listing {
  rows: Int32Array;
  /** The corrections that it was made with. */
  cells: unknown[];
}

/** Remembers the rows of the last view, so that scrolling does not search and sort again and edits move no row. */
export class Views {
  private readonly held = new Latest<Listing>();
  private readonly live = new Latest<Listing>();
  private readonly sorting = new Latest<Promise<Int32Array>>();

  constructor(private readonly session: Session) {}

  /** Done once the view's rows can be listed and these columns shown in a moment. Very many texts are sorted in a job. */
  async prepare(view: View, shown: readonly string[]): Promise<void> {
    const { session } = this;
    const { filters, sort } = view;
    const read = [...shown, ...[...filters, ...(sort ? [sort] : [])].map(({ column }) => column)];
    for (;;) {
      const table = await session.state(SlowColumns).tableWith(read);
      const { latest, inputs } = this.keptListing(view);
      if (!sort || !table.has(sort.column) || latest.has(inputs)) return;
      const texts = unsortedTexts(table.column(sort.column));
      if (texts.length <= MANY_VALUES) return;
      const options = { title: `Sorting by ${quoted(sort.column)}`, endAfter: true };
      adoptPlaces(texts, await this.sorting.of([texts], () => session.jobs.run('sortTexts', texts, options)));
    }
  }

  rows(view: View): Int32Array {
    return this.listing(view).rows;
  }

  /** Whether cells that decide a held view's rows or order have changed since it was listed. */
  isOutdated(view: View): boolean {
    const now = cellsRead(this.session.table, view);
    return this.listing(view).cells.some((cells, at) => cells !== now[at]);
  }

  private listing(view: View): Listing {
    const { latest, inputs, cells } = this.keptListing(view);
    return latest.of(inputs, () => ({ rows: rowsInView(this.session.table, view), cells }));
  }

  /** Where the view's listing is kept, and for which inputs. */
  private keptListing(view: View) {
    const { table } = this.session;
    const cells = cellsRead(table, view);
    const inputs = [JSON.stringify(view), ...viewDependencies(table, view)];
    return view.heldFrom === undefined
      ? { latest: this.live, inputs: [...inputs, ...cells], cells }
      : { latest: this.held, inputs, cells };
  }
}
