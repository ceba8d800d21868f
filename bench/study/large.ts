/** Large studies: the time until their estimates show, beside statsmodels' where it has any, and until all is in. */
import { threadedWorkspace } from '@engine/threads/workspace';
import type { Workspace } from '@shared/kernel/workspace';
import type { Training } from '@shared/model/training';
import { Problem } from '@shared/problem';
import { wholeStudy } from '@shared/study/whole-study';
import { dataFile } from '../frame/files';
import { largeTables } from '../frame/large-tables';
import { MADE_UP_TARGET, madeUpCsv } from '../frame/made-up';
import { askPeer } from '../frame/peer';
import { duration, printTable, ratio } from '../frame/report';
import { studyInputOf } from '../frame/study-input';
import { fastest } from '../frame/timing';

type Peer = () => { path: string; target: string };

const peers: Partial<Record<string, Peer>> = {
  anes96: () => ({ path: dataFile('anes96.csv'), target: 'PID' }),
  letter_recognition: () => ({ path: dataFile('letter_recognition.csv'), target: 'lettr' }),
  '100000-rows': () => ({ path: madeUpCsv(100_000), target: MADE_UP_TARGET }),
};

async function timeTable(workspace: Workspace, training: Training, peer?: Peer) {
  let began = 0;
  const since = () => (performance.now() - began) / 1000;
  let seconds = Infinity;
  try {
    const input = studyInputOf(training);
    const table = await fastest(() => {
      began = performance.now();
      return wholeStudy(workspace, input, { estimates: () => (seconds = Math.min(seconds, since())) });
    });
    const { method } = table.value;
    const whole = duration(table.seconds);
    const theirs = peer && askPeer<number | null>('study/estimates.py', peer());
    return {
      Estimates: `${duration(seconds)}${method === 'firth' ? ' (Firth)' : ''}`,
      'Whole study': whole,
      'statsmodels’ estimates': theirs
        ? `${duration(theirs)}, ${ratio(theirs, seconds)}`
        : peer
          ? 'none found'
          : '',
    };
  } catch (problem) {
    if (!(problem instanceof Problem)) throw problem;
    return { Estimates: `refused in ${duration(since())}`, 'Whole study': '', 'statsmodels’ estimates': '' };
  }
}

export async function run(only: string[]): Promise<void> {
  const workspace = threadedWorkspace();
  const results = [];
  for (const [name, load] of Object.entries(largeTables)) {
    if (only.length > 0 && !only.includes(name)) continue;
    results.push({ Table: name, ...(await timeTable(workspace, await load(), peers[name])) });
  }
  printTable(results);
}
