import type { Workspace } from '@shared/kernel/workspace';
import type { Task } from '@shared/messages/project';
import { ownReader } from '../../encoder/reader';
import { threadedWorkspace } from '../threads/workspace';
import { callJob, type JobName, type JobOptions, type JobOutput, type Jobs, type JobUpdate } from '.';

type Progress = (fraction: number | null, detail: string) => void;

/** Runs jobs on the calling thread: for the command, which has no window to keep alive, and inside a job's thread. */
export class InlineJobs implements Jobs {
  private workspace: Workspace | undefined;

  constructor(
    private readonly onProgress: Progress = () => undefined,
    private readonly makeWorkspace: () => Workspace = threadedWorkspace,
    readonly reader = ownReader,
  ) {}

  run<Name extends JobName>(name: Name, input: unknown, options: JobOptions<JobUpdate<Name>> = {}) {
    return callJob(name, input, {
      workspace: () => {
        this.workspace ??= this.makeWorkspace();
        this.workspace.meanings = options.meanings ?? [];
        return this.workspace;
      },
      progress: (fraction, detail = '') => this.onProgress(fraction, detail),
      update: (part) => options.onUpdate?.(part as JobUpdate<Name>),
    }) as Promise<JobOutput<Name>>;
  }

  showReading(task: Task | null): void {
    this.onProgress(task?.fraction ?? null, task?.title ?? '');
  }

  cancel(): void {
    // Nothing else runs on this thread while a job does.
  }
}
