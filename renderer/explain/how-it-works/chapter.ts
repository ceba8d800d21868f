import type { Point } from '@shared/explanation/walk/picture';
import type { Walk } from '@shared/explanation/walk/walk';

export interface ChapterProps {
  walk: Walk;
  /** One for each of the picture's categories. */
  colours: string[];
  /** The row that the sums are worked for, and its name, such as "row 88". */
  point: Point;
  rowName: string;
}
