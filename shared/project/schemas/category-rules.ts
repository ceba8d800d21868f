/** A saved search that gives its matches a category. */
import * as z from 'zod';
import { filterSchema } from '../../table/filter';

/** Each is a list of words as it was typed. */
export const searchSchema = z.object({
  /** All of these words. */
  search: z.string().default(''),
  anyOf: z.string().optional(),
  noneOf: z.string().optional(),
  /** “pin” then does not find “topping”. */
  wordStarts: z.boolean().optional(),
});

export const conditionSchema = searchSchema.extend({ filters: z.array(filterSchema).default([]) });

export const categoryRuleSchema = conditionSchema.extend({
  /** Where the words are sought. */
  columns: z.array(z.string()),
  category: z.string(),
});

export type Search = z.infer<typeof searchSchema>;
export type Condition = z.infer<typeof conditionSchema>;
export type CategoryRule = z.infer<typeof categoryRuleSchema>;

/** The rules with their columns under new names. */
export const renamedInRules = (rules: CategoryRule[], nameAfter: (name: string) => string): CategoryRule[] =>
  rules.map((rule) => ({
    ...rule,
    columns: rule.columns.map(nameAfter),
    filters: rule.filters.map((filter) => ({ ...filter, column: nameAfter(filter.column) })),
  }));
