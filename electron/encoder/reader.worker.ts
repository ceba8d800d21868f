/** A reading process. It ends with the one that started it. */
import { constants, setPriority } from 'node:os';
import { settle } from '@shared/problem';
import { type Batch, ownReader } from './reader';

// The window and its fits come first.
setPriority(constants.priority.PRIORITY_BELOW_NORMAL);

const answer = (batch: Batch) => settle(() => ownReader.read(batch), console.error);

// Electron's utility processes have a port, and Node's child processes a channel.
const { parentPort } = process;
if (parentPort) parentPort.on('message', async ({ data }) => parentPort.postMessage(await answer(data)));
else process.on('message', async (batch: Batch) => process.send?.(await answer(batch), () => undefined));
