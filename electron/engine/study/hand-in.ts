/** The files that a study is handed in as. Each speaks of the project as it was when asked. */
import { measureSentences } from '@shared/chapter/measures';
import { rCode, rData } from '@shared/chapter/r-code';
import type { HandInFile } from '@shared/messages/study';
import { studyInput } from '@shared/study/plan';
import { version } from '../../../package.json';
import { writeAtomically } from '../files/disk';
import { protectOriginals } from '../files/originals';
import type { Session } from '../session';
import { Studies } from './studies';

async function bytesOf(session: Session, what: HandInFile): Promise<Uint8Array> {
  const { table, jobs } = session;
  const studies = session.state(Studies);
  const plan = studies.requirePlan();
  const study = await studies.result();
  if (what === 'code') return Buffer.from(rCode(study));
  if (what === 'data') return Buffer.from(rData(study, studyInput(table, plan)));
  const measures = measureSentences(table, [plan.outcome, ...plan.blocks.flat()]);
  return jobs.run('chapter', { study, measures, version }, { title: 'Writing the chapter', endAfter: true });
}

export async function handIn(session: Session, what: HandInFile, path: string): Promise<void> {
  await protectOriginals(session, path);
  await writeAtomically(path, [await bytesOf(session, what)]);
}
