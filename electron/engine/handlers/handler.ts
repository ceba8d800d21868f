import type * as z from 'zod';
import type { Message, OutputOf } from '@shared/messages/message';
import type { Engine } from '../engine';

type Answer<Output> = [Output] extends [null] ? unknown : Output | Promise<Output>;

/** One function for each message of a feature's map. */
export type Handlers<Messages extends Record<string, Message>> = {
  [Name in keyof Messages]: (
    input: z.output<Messages[Name]['input']>,
    engine: Engine,
  ) => Answer<OutputOf<Messages[Name]>>;
};
