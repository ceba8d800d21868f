/** The sentence that each panel of Explain leads with. */
import { dateText } from '../table/dates';
import { count, figure, listed, percent, plural, quoted } from '../words/format';
import type { Curves } from './curves';
import type { Ranking } from './ranking';

export function rankingWords({ columns, accuracy }: Ranking): { lead: string; detail: string } {
  const [first, ...next] = columns.filter(({ clear }) => clear);
  if (!first)
    return {
      lead:
        columns.length > 1
          ? 'No single column is clearly missed when it is left out.'
          : 'The one column does not clearly help.',
      detail: 'Columns that say the same thing stand in for each other, and few rows hide small effects.',
    };
  const lost = Math.round(100 * (accuracy - first.accuracyWithout));
  const effect =
    lost > 0
      ? `Without it the model gets ${count(lost)} fewer in 100 right.`
      : 'Without it the model’s probabilities are worse, though it is right about as often.';
  const then =
    next.length > 0
      ? ` Next ${next.length === 1 ? 'comes' : 'come'} ${listed(next.slice(0, 3).map(({ column }) => quoted(column)))}.`
      : '';
  return {
    lead: `${quoted(first.column)} matters${columns.length > 1 ? ' most' : ''}.`,
    detail: effect + then,
  };
}

export function rankingFootnote({ heldOutRows, sampledRows, untried }: Ranking): string {
  const sample = sampledRows === null ? '' : `, within a sample of ${count(sampledRows)}`;
  const rest =
    untried > 0
      ? ` The ${plural(untried, 'column')} with the smallest weights ${untried === 1 ? 'was' : 'were'} not tried.`
      : '';
  return `From ${plural(heldOutRows, 'held-out row')}${sample}. A column that others repeat scores low even if it is useful.${rest}`;
}

export function placeText({ kind, levels, predicted }: Curves, x: number): string {
  if (kind === 'category') return levels[Math.round(x)] ?? '';
  if (kind === 'date') return dateText(Math.floor(x));
  const span = predicted[predicted.length - 1].x - predicted[0].x;
  return figure(x, Math.min(15, 3 + Math.max(0, Math.ceil(Math.log10(Math.abs(x) / span)))));
}

/** Each class with the points where its probability is lowest and highest. The widest swing comes first. */
export function swingsOf({ classes, predicted }: Curves) {
  const swings = classes.map((name, index) => {
    const points = predicted
      .map(({ x, shares }) => ({ x, share: shares[index] }))
      .sort((a, b) => a.share - b.share);
    const [lowest, highest] = [points[0], points[points.length - 1]];
    return { name, index, lowest, highest, swing: highest.share - lowest.share };
  });
  // Two categories swing alike: the one that rises is the S-curve.
  const rises = ({ lowest, highest }: (typeof swings)[number]) => Number(highest.x > lowest.x);
  return swings.sort((a, b) => (classes.length === 2 ? rises(b) - rises(a) : b.swing - a.swing));
}

export function curveWords(curves: Curves): string {
  const [{ name, lowest, highest, swing }] = swingsOf(curves);
  const column = quoted(curves.column);
  if (swing < 0.01) return `No category’s probability moves by a point with ${column}.`;
  const chance = `the probability of ${quoted(name)}`;
  const place = ({ x }: typeof lowest) => placeText(curves, x);
  if (curves.kind === 'category')
    return `By ${column}, ${chance} runs from ${percent(lowest.share)} for ${quoted(place(lowest))} to ${percent(highest.share)} for ${quoted(place(highest))}.`;
  const [from, to] = lowest.x < highest.x ? [lowest, highest] : [highest, lowest];
  return `As ${column} goes from ${place(from)} to ${place(to)}, ${chance} ${to === highest ? 'rises' : 'falls'} from ${percent(from.share)} to ${percent(to.share)}.`;
}
