/** A fitting thread. It runs a workspace's tasks until the thread that started it ends. */
import { workerData } from 'node:worker_threads';
import { type Invitation, joinWorkspace } from '@shared/kernel/task-board';

joinWorkspace(workerData as Invitation);
