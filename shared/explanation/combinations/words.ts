/** A combination's picture in words. Every figure in them is that of a cell, or of a block of cells. */
import { combinationPhrase, inputPhrase, inputTitle } from '../../effects/inputs';
import { sum } from '../../sum';
import { capitalised, chance, listed, quoted } from '../../words/format';
import type { CombinationPicture, PictureCell } from './pictures';

type Line = CombinationPicture['lines'][number];

export const combinationTitle = ({ inputs }: CombinationPicture): string =>
  capitalised(combinationPhrase(inputs));

/** What a picture's lines are of, and what one of them is called. */
export const linesTitle = ({ inputs }: CombinationPicture): string =>
  inputs.slice(1).map(inputTitle).join(' · ');
export const lineName = ({ bands }: Line): string => bands.map(({ onAxis }) => onAxis).join(' · ');

const pairsOf = <T>(items: T[]): [T, T][] =>
  items.flatMap((one, at) => items.slice(at + 1).map((other): [T, T] => [one, other]));

/** Two columns and two lines whose four cells show the interaction best, both in log odds and as they are drawn. */
function clearestContrast({ across, lines }: CombinationPicture) {
  const contrasts = pairsOf([...across.keys()]).flatMap(([left, right]) =>
    pairsOf(lines).flatMap((two) => {
      const cells = two
        .flatMap((line) => [line.cells[left], line.cells[right]])
        .filter((cell) => cell !== null);
      if (cells.length < 4) return [];
      const steps = (figure: (cell: PictureCell) => number) =>
        [0, 2].map((at) => figure(cells[at + 1]) - figure(cells[at]));
      const [drawn, pure] = [steps(({ predicted }) => predicted), steps(({ interaction }) => interaction)];
      const clarity =
        ((drawn[0] - drawn[1]) * (pure[0] - pure[1])) / Math.sqrt(sum(cells.map(({ rows }) => 1 / rows)));
      const told = two.map((line, at) => ({
        line,
        from: cells[2 * at].predicted,
        to: cells[2 * at + 1].predicted,
      }));
      return { left, right, clarity, told: Math.abs(drawn[0]) >= Math.abs(drawn[1]) ? told : told.reverse() };
    }),
  );
  return contrasts
    .filter(({ clarity }) => clarity > 0)
    .sort((a, b) => b.clarity - a.clarity)
    .at(0);
}

export function combinationWords(picture: CombinationPicture): { lead: string; detail: string } {
  const { inputs, category, across, peak } = picture;
  const conditions = ({ bands }: Line) =>
    bands.map((band, at) => `${inputPhrase(inputs[at + 1])} is ${band.inSentence}`);
  const where = listed(peak.where.map((name, at) => `${inputPhrase(inputs[at])} is ${name}`));
  const lead = `${quoted(category)} is likeliest where ${where}, at ${chance(peak.share)}.`;
  const contrast = clearestContrast(picture);
  if (!contrast) return { lead, detail: '' };
  const [strong, weak] = contrast.told;
  const [left, right] = [across[contrast.left].inSentence, across[contrast.right].inSentence];
  return {
    lead,
    detail:
      `Where ${listed(conditions(strong.line))}, it is ${chance(strong.from)} if ${inputPhrase(inputs[0])} is ${left} and ${chance(strong.to)} if it is ${right}. ` +
      `Where ${listed(conditions(weak.line))}, the same two figures are ${chance(weak.from)} and ${chance(weak.to)}.`,
  };
}
