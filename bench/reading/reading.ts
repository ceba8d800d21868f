/** From a file to typed columns, as `pigeonhole inspect` and as pandas, each with its start-up. */
import { statSync } from 'node:fs';
import { peakOf, pigeonhole } from '../frame/command';
import { peerEnvironment, python } from '../frame/peer';
import { duration, printTable, ratio } from '../frame/report';
import { fastest } from '../frame/timing';
import { shapes } from './shapes';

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
    const ours = await fastest(() => pigeonhole('inspect', path));
    const peer = await fastest(() =>
      peakOf(python, ['-c', peerScript(shape.pandas), path], peerEnvironment()),
    );
    results.push({
      File: `${shape.title} (${Math.round(statSync(path).size / 1e6)} MB)`,
      Pigeonhole: duration(ours.seconds),
      pandas: duration(peer.seconds),
      'Ratio (target)': ratio(peer.seconds, ours.seconds, shape.target),
      'Peak memory': `${ours.value} MB`,
      'That of pandas': `${peer.value} MB`,
    });
  }
  printTable(results);
}
