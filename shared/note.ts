import * as z from 'zod';

/** Something worth telling the person that does not stop the work. */
export const noteSchema = z.object({
  code: z.string(),
  message: z.string(),
  column: z.string().optional(),
});

export type Note = z.infer<typeof noteSchema>;
