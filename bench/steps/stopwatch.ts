/** Times the engine's answers, with its jobs on threads as in the window. */
import { join } from 'node:path';
import { WorkerJobs } from '@engine/jobs/worker-jobs';
import { inFreshFolder, startEngine } from '../frame/engine';
import { duration } from '../frame/report';

/** In seconds. The stall is the longest time for which the engine could answer nothing else. */
interface StepTime {
  wait: number;
  stall: number;
}

const TICK_MILLISECONDS = 2;

async function timeOf(work: () => Promise<unknown>): Promise<StepTime> {
  const began = performance.now();
  let [last, stall] = [began, 0];
  const tick = () => {
    const now = performance.now();
    [last, stall] = [now, Math.max(stall, now - last)];
  };
  const timer = setInterval(tick, TICK_MILLISECONDS);
  await work().finally(() => clearInterval(timer));
  tick();
  return { wait: (last - began) / 1000, stall: stall / 1000 };
}

function startStopwatch(folder: string) {
  const jobs = new WorkerJobs(() => undefined, console.error);
  const { engine, ask } = startEngine(folder, jobs);
  const times = new Map<string, StepTime>();
  /** A step is the messages of one action on screen. Of one that is repeated, the slowest counts. */
  async function time(step: string, ...messages: [name: string, input?: object][]): Promise<void> {
    const { wait, stall } = await timeOf(async () => {
      for (const [name, input] of messages) await ask(name, input);
    });
    const before = times.get(step) ?? { wait: 0, stall: 0 };
    times.set(step, { wait: Math.max(wait, before.wait), stall: Math.max(stall, before.stall) });
  }
  const fileAt = (name: string) => engine.chosenFiles.grant({ path: join(folder, name) });
  return { engine, ask, time, fileAt, times };
}

export type Stopwatch = ReturnType<typeof startStopwatch>;

/** Opens the file, takes the steps, and gives each one's wait with its longest stall in brackets. */
export const timeSteps = (path: string, steps: (stopwatch: Stopwatch) => Promise<void>) =>
  inFreshFolder(async (folder) => {
    const stopwatch = startStopwatch(folder);
    const { engine, ask, time, times } = stopwatch;
    await time('Import', ['project.open', { file: engine.chosenFiles.grant({ path }) }]);
    await steps(stopwatch);
    await ask('project.close');
    return [...times].map(([step, { wait, stall }]) => [step, `${duration(wait)} (${duration(stall)})`]);
  });
