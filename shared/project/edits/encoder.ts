import type { EncoderName } from '../../meaning/meanings';
import { quoted } from '../../words/format';
import { type Edit, setValue } from '../change';

/** For new fits, suggestions and themes. A model that was fitted with another still needs its own. */
export const chooseEncoder = (encoder: EncoderName): Edit => ({
  description: `read meaning with ${quoted(encoder.name)}`,
  changes: [setValue('encoder', encoder)],
});
