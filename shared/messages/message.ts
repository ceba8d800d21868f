import type * as z from 'zod';

/** One request from the page. Its input is validated on arrival; its output is plain JSON. */
export interface Message<Schema extends z.ZodType = z.ZodType, Output = unknown> {
  input: Schema;
  /** Only a type. */
  output?: Output;
}

/** `message<Output>()(inputSchema)` */
export const message =
  <Output = null>() =>
  <Schema extends z.ZodType>(input: Schema): Message<Schema, Output> => ({ input });

export type OutputOf<M> = M extends Message<z.ZodType, infer Output> ? Output : never;
