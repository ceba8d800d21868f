import { shortcuts } from '@shared/messages/shortcuts';

/** Keys that do the same, in the notation of `shortcuts`, and what they do. */
type Line = [keys: string[], does: string];

const everywhere = Object.values(shortcuts).map(({ keys, label }): Line => [keys, label.replace('…', '')]);

const inTheSheet: Line[] = [
  [['↑', '↓', '←', '→'], 'Move one cell'],
  [['CmdOrCtrl+Arrow'], 'Move to the edge of the sheet'],
  [['Page Up', 'Page Down'], 'Move one screen'],
  [['Home', 'End'], 'Move to the start or end of the row'],
  [['Shift+↑', 'Shift+↓'], 'Choose several rows, to leave them out'],
  [['Enter', 'F2'], 'Correct the cell. Typing replaces it'],
  [['Enter', 'Tab'], 'Keep a correction, and move down or right'],
  [['Delete'], 'Empty the cell'],
  [['Esc'], 'Drop a correction, or choose nothing'],
];

const whileLabelling: Line[] = [
  [['1 to 9', '0'], 'Give that key’s category and move on'],
  [['A to Z'], 'Find a category by name or make a new one, and give it with Enter'],
  [['/'], 'Start a name that begins with a digit'],
  [['Enter'], 'Take the suggestion'],
  [[',', '.'], 'Take the second or third suggestion, with more than ten categories'],
  [['Space'], 'Keep the label that the row has'],
  [['→'], 'Skip the row'],
  [['←'], 'Go back'],
  [['?'], 'Flag the row as unsure'],
  [['='], 'Label identical rows too, or stop doing so'],
];

export const keyTables: { title: string; lines: Line[] }[] = [
  { title: 'Everywhere', lines: everywhere },
  { title: 'In the sheet, on Data', lines: inTheSheet },
  { title: 'On Label', lines: whileLabelling },
];
