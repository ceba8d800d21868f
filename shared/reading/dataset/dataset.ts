/** What SPSS and Stata files have in common: variables that are described, and cases. */

import type { Declared } from '../../table/declared';
import type { CellValue } from '../grid';

export interface Variable {
  name: string;
  label: string;
  isString: boolean;
  /** Stata's missing values .a to .z stand as those texts, here and in the cases. */
  valueLabels: Map<CellValue, string>;
  missing: CellValue[];
  missingRange?: Declared['missingRange'];
  isOrdinal?: boolean;
  isWeight?: boolean;
  /** For a date or a time: from the stored number to days since 1970, or to a length in days. */
  time?: { kind: 'date' | 'duration'; days: (stored: number) => number };
}

export interface Dataset {
  variables: Variable[];
  /** Each is the same array, filled again. An empty text is a blank. */
  cases: Iterable<readonly CellValue[]>;
}
