/** Runs the R code that a chapter holds, and has LibreOffice lay the chapter out. PEER_RSCRIPT names R. */
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { dateText } from '@shared/table/dates';
import { handedIn, survey } from '../engine/hand-in';

const rscript = process.env.PEER_RSCRIPT ?? 'Rscript';
const penguins = readFileSync('../shared/data/penguins.csv', 'utf8');
const crossed = {
  blocks: [
    ['age', 'sex'],
    ['debt', 'region'],
  ],
  interactions: [['sex', 'age']],
  curves: ['debt'],
};
const answers = ['bus', 'bus; train', 'car', 'bus; car', 'train', 'car; train', 'bus; car; train'];
const awkward = survey
  .trimEnd()
  .replaceAll('north', '=nörd \\ 北')
  .replace('region', 'if')
  .split('\n')
  .map(
    (line, at) =>
      `${line},${at ? `${dateText(18_000 + ((at * 37) % 1500))},${answers[at % 7]}` : '1st visit,交通'}`,
  )
  .join('\n');

const studies: Record<string, [string, string, object]> = {
  'two categories': [survey, 'ill', crossed],
  'two categories, with survey weights': [survey, 'ill', { ...crossed, weight: 'weight' }],
  'three categories, from counts': [survey, 'travel', { ...crossed, weight: 'copies' }],
  'three categories, with survey weights and groups': [
    survey,
    'travel',
    { ...crossed, weight: 'weight', group: 'clinic' },
  ],
  ordered: [survey, 'health', { ...crossed, ordered: true }],
  'ordered, with survey weights and groups': [
    survey,
    'health',
    { ...crossed, ordered: true, weight: 'weight', group: 'clinic' },
  ],
  'a date, picks and odd names': [
    awkward,
    'ill',
    { blocks: [['if', '1st visit', '交通']], curves: ['1st visit'], interactions: [['if', '1st visit']] },
  ],
  'Firth’s fit of two categories': [
    survey.replace(/(west,.*),yes,/g, '$1,no,'),
    'ill',
    { blocks: [['age'], ['region']] },
  ],
  'Firth’s fit of three': [penguins, 'species', { blocks: [['island', 'flipper_length_mm']] }],
};

test.each(Object.entries(studies))(
  '%s: the chapter’s R code gives its estimates',
  async (_, [csv, outcome, plan]) => {
    const { study, text, folder } = await handedIn(csv, outcome, plan);
    const code = text
      .slice(text.indexOf('rows <- read.csv'))
      .replaceAll('&apos;', "'")
      .replaceAll('&amp;', '&');
    expect(code.trim()).toBe(readFileSync(join(folder, 'study.R'), 'utf8').trim());
    const saving =
      'write.csv(estimates(model)[1:2], "found.csv", row.names = FALSE)\nif (exists("chi_squares")) cat(sprintf("%.10f", chi_squares), file = "blocks.txt")';
    writeFileSync(join(folder, 'run.R'), `${code}\n${saving}\n`);
    execFileSync(rscript, ['run.R'], {
      cwd: folder,
      env: { ...process.env, LC_ALL: 'C.UTF-8' },
      stdio: 'pipe',
    });

    const bySize = (lines: number[][]) => lines.sort((a, b) => a[0] - b[0]);
    const found = bySize(
      readFileSync(join(folder, 'found.csv'), 'utf8')
        .trim()
        .split('\n')
        .slice(1)
        .map((line) => line.split(',').map(Number)),
    );
    const ours = bySize(
      [...study.thresholds, ...study.coefficients].map(({ estimate, standardError }) => [
        estimate,
        standardError,
      ]),
    );
    expect(found).toHaveLength(ours.length);
    // In standard errors. nnet and brglm2 stop further from the maximum than glm and clm do.
    const gaps = ours.flatMap(([estimate, error], at) =>
      [found[at][0] - estimate, found[at][1] - error].map((gap) => Math.abs(gap) / error),
    );
    expect(Math.max(...gaps)).toBeLessThan(
      study.method === 'firth' || (study.classes.length > 2 && !study.ordered) ? 1e-4 : 1e-6,
    );
    if (!code.includes('chi_squares')) return;
    const chiSquares = readFileSync(join(folder, 'blocks.txt'), 'utf8').split(' ').map(Number);
    expect(chiSquares).toEqual(study.blocks.map(({ chiSquare }) => expect.closeTo(chiSquare, 5)));
  },
  120_000,
);

test('LibreOffice opens the chapter, with its tables and the words of its charts', async () => {
  const { folder, study } = await handedIn(survey, 'ill', crossed);
  const profile = `-env:UserInstallation=file://${join(folder, 'profile')}`;
  execFileSync('soffice', [profile, '--headless', '--convert-to', 'pdf', 'chapter.docx'], {
    cwd: folder,
    stdio: 'pipe',
  });
  const text = execFileSync('pdftotext', ['-layout', 'chapter.pdf', '-'], { cwd: folder }).toString();
  expect(text).toMatch(new RegExp(`2: adds debt and region +${study.blocks[1].chiSquare.toFixed(3)}`));
  expect(text).toMatch(/sex: female +sex: male/);
}, 180_000);
