import type { Workspace } from '@shared/kernel/workspace';
import { threadedWorkspace } from '../threads/workspace';
import { callJob, type JobName, type JobOptions, type JobOutput, type Jobs, type JobUpdate } from '.';

type Progress = (fraction: number | null, detail: string) => void;

/** Runs jobs on the calling thread: for the command, which has no window to keep alive, and inside a job's thread. */
export class InlineJobs implements Jobs {
  private workspace: Workspace | undefined;

  constructor(
    private readonly onProgress: Progress = () => undefined,
    private readonly makeWorkspace: () => Workspace = threadedWorkspace,
  ) {}

  run<Name extends JobName>(name: Name, input: unknown, options: JobOptions<JobUpdate<Name>> = {}) {
    return callJob(name, input, {
      workspace: () => (this.workspace ??= this.makeWorkspace()),
      progress: (fraction, detail = '') => this.onProgress(fraction, detail),
      update: (part) => options.onUpdate?.(part as JobUpdate<Name>),
    }) as Promise<JobOutput<Name>>;
  }

  cancel(): void {
    // Nothing else runs on this thread while a job does.
  }
}
