import type { Edit } from '@shared/project/change';
import type { Session } from '../session';

/** Notices which card an undo or a redo was about, so that the Label screen can turn to it. */
export class MovedRows {
  private rows: number[] = [];

  constructor(private readonly session: Session) {
    session.onChange((changes) => {
      const touched = changes.flatMap((change) =>
        'cells' in change && (change.part === 'origins' || change.part === 'marks') ? [change.cells] : [],
      );
      // A card's own row stands in a change by itself, apart from any identical rows.
      this.rows = touched.filter((cells) => cells.length === 1).map(([[row]]) => row);
    });
  }

  /** For a card's own edit, which is no news to the screen. */
  edit(edit: Edit): void {
    this.session.edit(edit);
    this.rows = [];
  }

  take(): number[] {
    return this.rows.splice(0);
  }
}
