/** From a file to typed columns, as `pigeonhole inspect` and as pandas, each with its start-up. */
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { peerEnvironment, python } from '../frame/peer';
import { duration, printTable, ratio } from '../frame/report';
import { fastest } from '../frame/timing';
import { shapes } from './shapes';

/** Both sides end their output with their peak memory in kilobytes. */
function peakOf(program: string, words: string[]): string {
  const output = execFileSync(program, words, { env: peerEnvironment(), maxBuffer: 2 ** 30, stdio: 'pipe' });
  return `${Math.round(Number(output.toString().trim().split('\n').at(-1)) / 1000)} MB`;
}

const peerScript = (call: string): string => `
import pandas, resource, sys
path = sys.argv[1]
pandas.${call}
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // (1024 if sys.platform == "darwin" else 1))`;

export async function run(only: string[]): Promise<void> {
  const results = [];
  for (const [name, shape] of Object.entries(shapes)) {
    if (only.length > 0 && !only.includes(name)) continue;
    const path = shape.path();
    const ours = await fastest(() =>
      peakOf(process.execPath, [
        '--require',
        resolve('bench/reading/peak-memory.cjs'),
        'out/node/cli.js',
        'inspect',
        path,
      ]),
    );
    const peer = await fastest(() => peakOf(python, ['-c', peerScript(shape.pandas), path]));
    results.push({
      File: `${shape.title} (${Math.round(statSync(path).size / 1e6)} MB)`,
      Pigeonhole: duration(ours.seconds),
      pandas: duration(peer.seconds),
      'Ratio (target)': ratio(peer.seconds, ours.seconds, shape.target),
      'Peak memory': ours.value,
      'That of pandas': peer.value,
    });
  }
  printTable(results);
}
