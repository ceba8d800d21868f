import * as z from 'zod';

/** Something worth telling the person that does not stop the work. */
export const noteSchema = z.object({
  code: z.string(),
  message: z.string(),
  column: z.string().optional(),
  /** Where the file cannot tell and a guess would not do: what to ask before going on. The note's fixes answer it. */
  question: z.string().optional(),
});

export type Note = z.infer<typeof noteSchema>;
