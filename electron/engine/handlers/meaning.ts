import type { meaningMessages } from '@shared/messages/meaning';
import type { Handlers } from './handler';

export const meaningHandlers: Handlers<typeof meaningMessages> = {
  'meaning.status': (_, { current }) => current?.meanings.status ?? null,

  'meaning.resume': (_, { reading }) => reading?.resume(),
};
