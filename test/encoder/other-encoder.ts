import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** The built-in model, set to read shorter passages. That makes it another encoder. */
export function otherEncoder(within: string): string {
  const folder = join(within, 'my-encoder');
  cpSync('out/encoder', folder, { recursive: true });
  writeFileSync(join(folder, 'sentence_bert_config.json'), JSON.stringify({ max_seq_length: 64 }));
  return folder;
}
