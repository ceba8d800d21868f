import { plural } from '../../words/format';
import type { Curve } from './progress';

/** The curve counts as level where twice the labels cannot have added more than this. */
const LITTLE_GAIN = 0.03;

/** Whether more labelling still pays, in a sentence or two. */
export function adviceOn({ gain, points: curve }: Curve): string {
  if (curve.at(-1)?.share === 1) return 'It was right on every row that was checked.';
  if (!gain) return 'It is too early to tell how much more labels will add.';
  const [labels, points] = [plural(gain.labels, 'label'), Math.round(100 * gain.mean)];
  const added = `The last ${labels} added ${points > 0 ? `about ${plural(points, 'point')}` : 'nothing that shows'}`;
  if (gain.high <= LITTLE_GAIN) return `More labels are unlikely to help much. ${added}.`;
  if (gain.low > 0) return `More labelling still pays. ${added}.`;
  return `${added}, but too few rows are checked to be sure of that.`;
}
