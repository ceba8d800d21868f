/** How a place along a number or date is written. */
import type { Input } from '../effects/inputs';
import { dateText } from '../table/dates';
import { figure } from '../words/format';

export type Scale = 'number' | 'date' | 'time';

export const scaleOf = (kind: 'number' | 'date', reads: Input['reads']): Scale =>
  reads === 'time of day' ? 'time' : kind;

/** A number gets the digits that tell it from others in an axis that is `span` long. */
export function scaleText(scale: Scale, x: number, span: number): string {
  if (scale === 'date') return dateText(Math.floor(x));
  if (scale === 'time') return new Date(Math.round(x * 86_400) * 1000).toISOString().slice(11, 16);
  return figure(x, Math.min(15, 3 + Math.max(0, Math.ceil(Math.log10(Math.abs(x) / span) || 0))));
}
