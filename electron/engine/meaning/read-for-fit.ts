import type { FitPlan } from '@shared/fits/run/plan';
import { byWordsAlone, meaningColumns, textsIn, textsNeeded } from '@shared/model/texts/needed';
import type { Note } from '@shared/note';
import { Problem } from '@shared/problem';
import { sum } from '@shared/sum';
import { encodersOf } from '@shared/terms/meaning';
import { quoted } from '@shared/words/format';
import type { Session } from '../session';
import { CHARACTERS_A_SECOND, costOf } from './reading-queue';

/** For one core. So short a reading is part of the fit, and no wait of its own. */
const LONGEST_SECONDS = 3;

const stillUnread: Note = {
  code: 'meaning-unread',
  message:
    'The texts’ meaning had not been read yet, so this fit goes by their words alone. Fit again once it is read: that is usually right more often.',
};

function wordsAlone(plan: FitPlan, note: Note): FitPlan {
  const { sample, predecessor, notes } = plan;
  const needsReading = predecessor && encodersOf(predecessor.model.design).length > 0;
  return {
    ...plan,
    sample: { ...sample, training: byWordsAlone(sample.training) },
    predecessor: needsReading ? null : predecessor,
    notes: [...notes, note],
  };
}

/** The model in use is no rival if its encoder is gone. */
function withEncodersAtHand({ meanings }: Session, plan: FitPlan): FitPlan {
  const { predecessor, notes } = plan;
  const needed = predecessor ? encodersOf(predecessor.model.design) : [];
  const isLost = needed.some(({ id }) => !meanings.folders.has(id));
  const lost = meanings.missing;
  const message = `Pigeonhole does not know where the encoder ${quoted(lost?.name ?? '')} is, so this fit read the texts with ${meanings.encoder.name}.`;
  return {
    ...plan,
    predecessor: isLost ? null : predecessor,
    notes: lost && plan.sample.training.texts ? [...notes, { code: 'other-encoder', message }] : notes,
  };
}

/** Reads the texts that a fit needs. Where that cannot be, or would be a wait, the fit goes by words and says so. */
export async function readForFit(session: Session, planned: FitPlan, mayWait: boolean): Promise<FitPlan> {
  const plan = withEncodersAtHand(session, planned);
  const {
    sample: { training },
    testFile,
  } = plan;
  const tested = testFile
    ? textsIn(meaningColumns({ ...testFile, texts: training.texts }), [testFile.rows])
    : [];
  const unread = session.meanings.unread(textsNeeded(training).concat(tested));
  try {
    const isLong = sum(unread.map(costOf)) > LONGEST_SECONDS * CHARACTERS_A_SECOND;
    if (isLong && !mayWait && session.meanings.canRead) return wordsAlone(plan, stillUnread);
    const { sheets } = session.project;
    await session.meanings.read(unread);
    // The plan refers to rows by position.
    if (session.project.sheets !== sheets) throw new Problem('cancelled', 'Cancelled.');
    return plan;
  } catch (problem) {
    if (!(problem instanceof Problem) || problem.code !== 'no-encoder') throw problem;
    return wordsAlone(plan, { code: problem.code, message: problem.message });
  }
}
