import { parentPort, workerData } from 'node:worker_threads';
import { Problem } from '@shared/problem';
import { readPartAlone } from '@shared/reading/text/row-reader';
import { claim, partsAhead, type Assignment, type Delivery } from './claims';

const { plan, claims }: Assignment = workerData;

function deliveryOf(part: number): Delivery {
  try {
    return { part, read: readPartAlone(plan, part) };
  } catch (error) {
    if (error instanceof Problem) return { part, read: null };
    throw error;
  }
}

for (const part of partsAhead(claims.length)) {
  if (claim(claims, part)) parentPort?.postMessage(deliveryOf(part));
}
