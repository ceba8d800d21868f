/** Has as much of the texts' meaning read as themes can wait for. */
import { type DistinctTexts, sampleOfTexts } from '@shared/likeness/distinct-texts';
import { knowsLanguage } from '@shared/likeness/language';
import { limits } from '@shared/limits';
import { Problem } from '@shared/problem';
import type { ThemeSet } from '@shared/project/schemas/themes';
import type { Session } from '../session';

/** About ten seconds' reading, and about five. */
const [ALL_AT_ONCE, FIRST_SAMPLE] = [700_000, 350_000];

const charactersOf = (texts: readonly string[]) => texts.reduce((total, text) => total + text.length, 0);

/** Only the window does. */
const readsInBackground = ({ meanings }: Session): boolean => meanings.status.state !== 'none';

/** False where there is no encoder. */
export async function couldRead({ meanings }: Session, texts: readonly string[]): Promise<boolean> {
  if (meanings.status.state === 'unavailable') return false;
  try {
    await meanings.read(texts);
    return true;
  } catch (problem) {
    if (problem instanceof Problem && problem.code !== 'cancelled') return false;
    throw problem;
  }
}

/** In a language that the encoder does not know, words must do. */
const readIfKnown = async (session: Session, texts: readonly string[]): Promise<boolean> =>
  knowsLanguage(session.meanings.encoder, texts) && couldRead(session, texts);

/** The window reads a large sheet in the background and makes do with a sample. A command reads all that it may. */
export async function readForThemes(
  session: Session,
  distinct: DistinctTexts,
  most: number,
): Promise<{ sample: number[]; basis: ThemeSet['basis'] }> {
  const { texts } = distinct;
  const sample = sampleOfTexts(distinct, most);
  const textsAt = (places: number[]) => places.map((place) => texts[place]);
  const unread = (some: string[]) => charactersOf(session.meanings.unread(some));
  const hasWindow = readsInBackground(session);
  if (texts.length <= limits.meaningTexts && (!hasWindow || unread(texts) <= ALL_AT_ONCE))
    return { sample, basis: (await readIfKnown(session, texts)) ? 'meaning' : 'words' };

  const canWait = !hasWindow || unread(textsAt(sample)) <= FIRST_SAMPLE;
  const first = canWait ? sample : sampleOfTexts(distinct, most, FIRST_SAMPLE);
  return (await readIfKnown(session, textsAt(first)))
    ? { sample: first, basis: 'sample' }
    : { sample, basis: 'words' };
}
