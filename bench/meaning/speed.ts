/** Reading BANKING77's messages, beside sentence-transformers with the same model. The peer's loading is not timed. */
import { execFileSync } from 'node:child_process';
import { count } from '@shared/words/format';
import { askPeer } from '../frame/peer';
import { printTable, ratio } from '../frame/report';
import { rowsOf, sessionOf } from './sheets';

/** In megabytes, as `ps` gives it: the reading processes, which are this one's children. */
function readersMemory(): number {
  const lines = execFileSync('ps', ['-A', '-o', 'ppid=,rss=,args='], { encoding: 'utf8' }).split('\n');
  const own = lines
    .map((line) => line.trim().split(/\s+/))
    .filter(([parent]) => Number(parent) === process.pid);
  return Math.round(own.reduce((total, [, kilobytes]) => total + Number(kilobytes), 0) / 1000);
}

export async function run(): Promise<void> {
  const rows = rowsOf('banking77_train');
  const texts = [...new Set(rows.map(([text]) => text))];
  const session = await sessionOf(rows);
  const began = performance.now();
  await session.meanings.read(texts);
  const seconds = (performance.now() - began) / 1000;
  const megabytes = readersMemory();
  const peer = askPeer<{ seconds: number; megabytes: number }>('meaning/encode.py', { texts });
  printTable([
    {
      Reader: 'Pigeonhole',
      'Texts a second': count(Math.round(texts.length / seconds)),
      Memory: `${megabytes} MB`,
      Lead: ratio(peer.seconds, seconds, 4),
    },
    {
      Reader: 'sentence-transformers',
      'Texts a second': count(Math.round(texts.length / peer.seconds)),
      Memory: `${peer.megabytes} MB`,
    },
  ]);
}
