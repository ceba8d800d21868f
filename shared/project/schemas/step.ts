import * as z from 'zod';

export const stepSchema = z.enum(['data', 'label', 'compare', 'explain', 'predict', 'study']);

export type Step = z.infer<typeof stepSchema>;
