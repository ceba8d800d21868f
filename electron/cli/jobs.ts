import { InlineJobs } from '@engine/jobs/inline-jobs';
import { percent } from '@shared/words/format';
import { ReaderPool } from '../encoder/reader-pool';
import { printProgress } from './output';

/** A command's jobs run on its own thread, and its texts are read in other processes. */
export const commandJobs = (): InlineJobs =>
  new InlineJobs(
    (share, doing) => printProgress(share === null || doing === '' ? doing : `${doing}: ${percent(share)}`),
    undefined,
    new ReaderPool(),
  );
