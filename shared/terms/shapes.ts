/** Every kind of term. */
import * as z from 'zod';
import { categories } from './categories';
import { combination } from './combination';
import { curve } from './curve';
import { datePart } from './date-part';
import { meaning } from './meaning';
import { picks } from './picks';
import { interaction } from './interaction';
import type { Shape } from './shape';
import { spline } from './spline';
import { straight } from './straight';
import { words } from './words/words';

const kinds = [
  straight,
  categories,
  picks,
  datePart,
  curve,
  combination,
  words,
  meaning,
  spline,
  interaction,
] as const;

export type Term = z.infer<(typeof kinds)[number]['schema']>;
export type TermOf<Name extends Term['shape']> = Extract<Term, { shape: Name }>;

export const termSchema: z.ZodType<Term> = z.union(kinds.map(({ schema }) => schema));

export const shapes: readonly Shape<Term>[] = kinds;

const named = Object.fromEntries(kinds.map(({ schema }, at) => [schema.shape.shape.value, shapes[at]]));

export const shapeOf = (term: Term): Shape<Term> => named[term.shape];
