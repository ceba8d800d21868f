import type { Workspace } from '@shared/kernel/workspace';

/** What a job has besides its input. Jobs never check for cancellation: their thread is ended. */
export interface JobContext<Update = never> {
  /** Made on first use, and kept for the lane's next job. */
  workspace(): Workspace;
  progress(fraction: number | null, detail?: string): void;
  /** Hands on a part of the result early. */
  update(part: Update): void;
}
