import { limits } from '@shared/limits';
import { Problem } from '@shared/problem';
import { count, quoted } from '@shared/words/format';

const SMALL_BYTES = 65_536;

/** Refuses a file from the page before any of it is sent. A folder shows itself only by failing to be read. */
export async function readable(file: File): Promise<File> {
  const name = quoted(file.name);
  if (file.size > limits.fileBytes) {
    const most = `${count(limits.fileBytes / 1e6)} MB`;
    throw new Problem(
      'too-large',
      `${name} is over ${most}, the most that Pigeonhole opens. Split it into smaller files.`,
    );
  }
  await (file.size > SMALL_BYTES ? file.slice(0, 1) : file).arrayBuffer().catch(() => {
    throw new Problem('not-opened', `${name} could not be read. If it is a folder, drop a file from it.`);
  });
  return file;
}
