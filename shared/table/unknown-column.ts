import { Problem } from '../problem';
import { listed, quoted } from '../words/format';

export const unknownColumn = (fileName: string, name: string, known: readonly string[]): Problem =>
  new Problem(
    'unknown-column',
    `${quoted(fileName)} has no column called ${quoted(name)}. Choose one of ${listed(known.map(quoted), 12)}.`,
  );
