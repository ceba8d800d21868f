import { shortcuts } from '@shared/messages/shortcuts';

/** Keys that do the same, in the notation of `shortcuts`, and what they do. */
type Line = [keys: string[], does: string];

const everywhere = Object.values(shortcuts).map(({ keys, label }): Line => [keys, label.replace('…', '')]);

const inTheSheet: Line[] = [
  [['↑', '↓', '←', '→'], 'Move one cell'],
  [['CmdOrCtrl+Arrow'], 'Move to the edge of the sheet'],
  [['Page Up', 'Page Down'], 'Move one screen'],
  [['Home', 'End'], 'Move to the start or end of the row'],
  [['Enter', 'Tab'], 'Move down or right, keeping what was typed. With Shift, go back'],
  [['Shift+Arrow'], 'Select more cells'],
  [['Shift+Space', 'Ctrl+Space'], 'Select whole rows, or whole columns'],
  [['CmdOrCtrl+A'], 'Select every cell'],
  [['F2'], 'Change the cell’s text. Typing without it replaces the cell'],
  [['CmdOrCtrl+Enter'], 'Put what was typed in every selected cell'],
  [['Alt+Enter'], 'Start a new line in the cell'],
  [['Alt+↓'], 'Take the next of the categories on offer'],
  [['CmdOrCtrl+C', 'CmdOrCtrl+X', 'CmdOrCtrl+V'], 'Copy, cut or paste cells'],
  [['Delete'], 'Empty the selected cells'],
  [['Esc'], 'Drop what was typed, or select nothing'],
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

const whileTicking: Line[] = [
  [['1 to 9'], 'Tick or untick that key’s category'],
  [['0'], 'Tick “None of these”'],
  [['Enter'], 'Confirm the ticks and move on'],
  [[','], 'Give only the category that you pressed last'],
  [['Esc'], 'Take all ticks off'],
];

export const keyTables: { title: string; lines: Line[] }[] = [
  { title: 'Everywhere', lines: everywhere },
  { title: 'In the sheet, on Data', lines: inTheSheet },
  { title: 'On Label', lines: whileLabelling },
  { title: 'On Label, where a row can have several categories', lines: whileTicking },
];
