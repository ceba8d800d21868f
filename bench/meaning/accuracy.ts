/** A default fit of each training file answers its test file, beside the plain model and the peers' recorded figures. */
import { fitProject } from '@engine/fit-project';
import { readOtherFile } from '@engine/other-file';
import { setValue } from '@shared/project/change';
import { sum } from '@shared/sum';
import { percent } from '@shared/words/format';
import { chosen } from '../fit/race';
import { printTable } from '../frame/report';
import { csvOf, type Row, rowsOf, sessionOf } from './sheets';

const fewShot = (name: string, labels: number, peer: string) => ({
  name: `${name}_${labels}`,
  rows: () => [rowsOf(`../texts/${name}_train_${labels}`), rowsOf(`../texts/${name}_test`)],
  peer,
});
const xsid = (name: string) => ({
  name,
  rows: () => ['valid', 'test'].map((part) => rowsOf(name).filter(([, , split]) => split === part)),
  peer: '',
});

/** The peer is CPFT, a fine-tuned RoBERTa, as Zhang and others (2021) report it on these splits. */
const cases = [
  fewShot('banking77', 5, '80.9%'),
  fewShot('banking77', 10, '87.2%'),
  fewShot('clinc150', 5, '92.3%'),
  fewShot('clinc150', 10, '94.2%'),
  { name: 'banking77_all', rows: () => [rowsOf('banking77_train'), rowsOf('banking77_test')], peer: '' },
  xsid('xsid_de'),
  xsid('xsid_zh'),
];

/** Of each method. */
async function accuracies(training: Row[], tested: Row[], plain: boolean): Promise<string> {
  const session = await sessionOf(training, { plain, test: { kind: 'file' } });
  const sheet = await readOtherFile(session, { name: 'test.csv', bytes: csvOf(tested) });
  session.edit({ description: 'choose the test file', changes: [setValue('testSheet', sheet)] });
  const { answers = [], labels = [] } = (await fitProject(session)).fit.detail?.heldOut ?? {};
  const right = answers.map(({ predicted }) =>
    sum(predicted.map((answer, at) => Number(answer === labels[at]))),
  );
  return right.map((count) => percent(count / labels.length, 1)).join(', ');
}

export async function run(only: string[]): Promise<void> {
  const lines = [];
  for (const { name, rows, peer } of chosen(cases, only)) {
    const [training, tested] = rows();
    lines.push({
      Texts: name,
      'Multinomial, one-vs-rest': await accuracies(training, tested, false),
      'By words alone': await accuracies(training, tested, true),
      CPFT: peer,
    });
  }
  printTable(lines);
}
