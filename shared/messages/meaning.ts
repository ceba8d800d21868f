import * as z from 'zod';
import type { EncoderName } from '../meaning/meanings';
import { message } from './message';
import { chosenFileSchema, nothing } from './project';

/** Of the task that reads texts. To cancel it pauses the background reading. */
export const MEANING_LANE = 'meaning';

/** Within an encoder's folder. The first of the models that exists is used, and settings may be missing. */
export const encoderFiles = {
  models: ['onnx/model_quantized.onnx', 'model_quantized.onnx', 'onnx/model.onnx', 'model.onnx'],
  tokenizer: 'tokenizer.json',
  settings: ['tokenizer_config.json', 'sentence_bert_config.json', '1_Pooling/config.json'],
} as const;

export interface MeaningStatus {
  /** `none`: the sheet has no text to read. */
  state: 'none' | 'reading' | 'paused' | 'ready' | 'unavailable';
  /** The name of the one that new work uses. */
  encoder: string;
  /** Why it is unavailable. */
  trouble: string | null;
}

export interface Encoders {
  /** The built-in one, then those that were added on this computer. */
  known: EncoderName[];
  /** The id of the one that new work uses. */
  inUse: string;
  /** The name of the project's own, if this computer lacks it. */
  missing: string | null;
}

export type MeaningEvents = { meaning: MeaningStatus };

export const meaningMessages = {
  'meaning.status': message<MeaningStatus | null>()(nothing),
  'meaning.resume': message()(nothing),
  'meaning.encoders': message<Encoders>()(nothing),
  'meaning.useEncoder': message()(z.object({ id: z.string() })),
  /** The files of a folder called `name`. They are copied to the data folder, and the project then uses them. */
  'meaning.addEncoder': message()(
    z.object({
      name: z.string().max(255),
      model: chosenFileSchema.optional(),
      tokenizer: chosenFileSchema.optional(),
      settings: z.partialRecord(z.enum(encoderFiles.settings), z.string()),
    }),
  ),
};
