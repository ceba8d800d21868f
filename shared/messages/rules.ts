import * as z from 'zod';
import { conditionSchema } from '../project/schemas/category-rules';
import type { RuleStanding } from '../rules/standing';
import { message } from './message';
import { nothing } from './project';

const wanted = z.object({ condition: conditionSchema, category: z.string() });
const place = z.int().nonnegative();

export const rulesMessages = {
  'rules.list': message<RuleStanding[]>()(nothing),
  /** How the rule would stand after the others. */
  'rules.preview': message<RuleStanding>()(wanted),
  'rules.add': message()(wanted),
  /** A null `to` removes the rule. */
  'rules.move': message()(z.object({ from: place, to: place.nullable() })),
};
