/** `pigeonhole agreement PROJECT`: how well the people agree. */
import type { Command } from 'commander';
import { agreementIn } from '@engine/labelling/people';
import { agreementSections, citation, leadSentence, verdictSentence } from '@shared/people/agreement/words';
import { openDisagreements } from '@shared/people/disagreements';
import { plural } from '@shared/words/format';
import { openProject } from './open-project';
import { jsonOption } from './options';
import { printProgress, printResult, textTable } from './output';

export function define(command: Command): void {
  command
    .argument('<project>', 'a project into which labels were brought')
    .addOption(jsonOption())
    .action(agreement);
}

async function agreement(path: string, { json }: { json?: boolean }): Promise<void> {
  const session = await openProject(path);
  const figures = await agreementIn(session);
  const open = openDisagreements(session.table).length;
  printProgress('');
  if (!figures)
    return printResult({ people: [], rows: 0, alpha: null, pairs: [], categories: [], open }, json, () => [
      'No row has the labels of two people yet. Bring in a colleague’s with: pigeonhole labels PROJECT FILE --by NAME',
    ]);
  const sentence = citation(figures);
  printResult({ ...figures, citation: sentence, open }, json, () => [
    leadSentence(figures),
    verdictSentence(figures),
    ...agreementSections(figures).flatMap(({ title, headings, rows, nameCount, footnote }) => [
      '',
      title,
      ...textTable([headings, ...rows], 'l'.repeat(nameCount)),
      ...(footnote ? [footnote] : []),
    ]),
    ...(sentence ? ['', `To cite: ${sentence}`] : []),
    ...(open > 0
      ? ['', `${plural(open, 'disagreement')} to settle: see pigeonhole disagreements --help.`]
      : []),
  ]);
}
