/** Several categories to a row, on NLU++'s banking intents. */
import { fitProject } from '@engine/fit-project';
import { readOtherFile } from '@engine/other-file';
import { resultOf } from '@shared/compare/result';
import { setValue } from '@shared/project/change';
import { percent } from '@shared/words/format';
import { printTable } from '../frame/report';
import { csvOf, rowsOf, sessionOf } from './sheets';

export async function run(): Promise<void> {
  const [training, tested] = ['train', 'test'].map((part) => rowsOf(`../texts/nlupp_banking_${part}`));
  const lines = [];
  for (const plain of [false, true]) {
    const session = await sessionOf(training, { plain, test: { kind: 'file' } });
    const sheet = await readOtherFile(session, { name: 'test.csv', bytes: csvOf(tested) });
    session.edit({ description: 'choose the test file', changes: [setValue('testSheet', sheet)] });
    const { several, methods } = resultOf(session.project, (await fitProject(session)).fit);
    if (!several) throw new Error('The intents were not read as several categories.');
    lines.push({
      Model: plain ? 'Words alone' : 'Words and meaning',
      'Micro F1': percent(several.microF1, 1),
      'Macro F1': percent(several.macroF1, 1),
      'Wholly right': percent(methods[0].accuracy),
      Threshold: several.threshold,
    });
  }
  printTable(lines);
}
