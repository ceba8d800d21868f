import { Problem } from '@shared/problem';
import type { JobInput, JobName, JobOptions, JobOutput, Jobs, JobUpdate } from '../jobs';
import type { SessionMeanings } from './session-meanings';

/** Hands every job the meanings. One that meets unread texts is started again once they are read. */
export class JobsWithMeanings implements Jobs {
  /** The last run of each lane. Any other has been cancelled or replaced, perhaps while it waited for its texts. */
  private readonly latest = new Map<string, object>();

  constructor(
    private readonly jobs: Jobs,
    private readonly meanings: SessionMeanings,
  ) {}

  get reader() {
    return this.jobs.reader;
  }

  showReading: Jobs['showReading'] = (task) => this.jobs.showReading(task);

  run<Name extends JobName>(
    name: Name,
    input: JobInput<Name>,
    options: JobOptions<JobUpdate<Name>> = {},
  ): Promise<JobOutput<Name>> {
    const [lane, turn] = [options.lane ?? name, {}];
    this.latest.set(lane, turn);
    return this.meanings.untilRead((meanings) => {
      if (this.latest.get(lane) !== turn) throw new Problem('cancelled', 'Cancelled.');
      return this.jobs.run(name, input, { ...options, meanings });
    });
  }

  cancel(lane?: string): void {
    if (lane === undefined) this.latest.clear();
    else this.latest.delete(lane);
    this.jobs.cancel(lane);
  }
}
