import { message } from './message';
import { nothing } from './project';

/** Of the task that reads texts. To cancel it pauses the background reading. */
export const MEANING_LANE = 'meaning';

export interface MeaningStatus {
  /** `none`: the sheet has no text to read. */
  state: 'none' | 'reading' | 'paused' | 'ready' | 'unavailable';
  /** The name of the one that new work uses. */
  encoder: string;
  /** Why it is unavailable. */
  trouble: string | null;
}

export type MeaningEvents = { meaning: MeaningStatus };

export const meaningMessages = {
  'meaning.status': message<MeaningStatus | null>()(nothing),
  'meaning.resume': message()(nothing),
};
