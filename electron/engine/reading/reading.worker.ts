import { parentPort, workerData } from 'node:worker_threads';
import { Problem } from '@shared/problem';
import { readPartAlone } from '@shared/reading/text/row-reader';
import { claim, type Assignment, type Delivery } from './claims';

const { plan, claims }: Assignment = workerData;

function deliveryOf(part: number): Delivery {
  try {
    return { part, read: readPartAlone(plan, part) };
  } catch (error) {
    if (error instanceof Problem) return { part, read: null };
    throw error;
  }
}

for (let part = claims.length - 1; part > 0; part--) {
  if (claim(claims, part)) parentPort?.postMessage(deliveryOf(part));
}
