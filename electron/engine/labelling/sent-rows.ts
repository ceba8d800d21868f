import type { Session } from '../session';

/** Rows that another step has sent to be labelled, in the order to show them. */
export class SentRows {
  rows: Int32Array = new Int32Array();

  constructor(session: Session) {
    session.onChange((changes) => {
      if (changes.some(({ part }) => part === 'sheets' || part === 'target')) this.rows = new Int32Array();
    });
  }
}
