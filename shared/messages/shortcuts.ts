import { menuActions, type MenuAction } from './host';

interface Shortcut {
  /** The menu item's words. */
  label: string;
  /** In Electron's notation. The first is the one shown. */
  keys: string[];
}

/** The one table behind the native menus and the page's keys. */
export const shortcuts: Record<MenuAction, Shortcut> = {
  open: { label: 'Open…', keys: ['CmdOrCtrl+O'] },
  save: { label: 'Save', keys: ['CmdOrCtrl+S'] },
  'save-as': { label: 'Save As…', keys: ['CmdOrCtrl+Shift+S'] },
  export: { label: 'Export Predictions…', keys: ['CmdOrCtrl+E'] },
  // A browser keeps the first for closing its tab.
  close: { label: 'Close Project', keys: ['CmdOrCtrl+W', 'CmdOrCtrl+Shift+X'] },
  undo: { label: 'Undo', keys: ['CmdOrCtrl+Z'] },
  redo: { label: 'Redo', keys: ['CmdOrCtrl+Shift+Z', 'CmdOrCtrl+Y'] },
  find: { label: 'Find', keys: ['CmdOrCtrl+F'] },
  data: { label: 'Data', keys: ['CmdOrCtrl+1'] },
  label: { label: 'Label', keys: ['CmdOrCtrl+2'] },
  compare: { label: 'Compare', keys: ['CmdOrCtrl+3'] },
  explain: { label: 'Explain', keys: ['CmdOrCtrl+4'] },
  predict: { label: 'Predict', keys: ['CmdOrCtrl+5'] },
  study: { label: 'Study', keys: ['CmdOrCtrl+6'] },
  guide: { label: 'Guide', keys: ['F1'] },
  shortcuts: { label: 'Keyboard Shortcuts', keys: ['CmdOrCtrl+/'] },
  glossary: { label: 'Glossary', keys: ['Shift+F1'] },
};

/** The parts of a keyboard event that name a shortcut. */
interface KeyPress {
  key: string;
  code: string;
  ctrlKey: boolean;
  metaKey: boolean;
  shiftKey: boolean;
  altKey: boolean;
}

/** The key's name on any layout: Cyrillic has no "S", Hindi has a vowel sign there, and French digits need Shift. */
function keyName({ key, code }: KeyPress): string {
  if (/^([a-z/]|F\d+)$/i.test(key)) return key.toUpperCase();
  if (code.startsWith('Digit')) return code.slice('Digit'.length);
  // Punctuation keeps its own name: where Dvorak has ";", others have "Z".
  if (/^[ -~]$/.test(key)) return key;
  return code === 'Slash' ? '/' : code.replace('Key', '');
}

export function actionOfKeys(press: KeyPress, onMac: boolean): MenuAction | undefined {
  const [command, other] = onMac ? [press.metaKey, press.ctrlKey] : [press.ctrlKey, press.metaKey];
  if (other || press.altKey) return undefined;
  const name = keyName(press);
  // Some layouts need Shift to type a slash at all.
  const shift = press.shiftKey && name !== '/';
  const keys = `${command ? 'CmdOrCtrl+' : ''}${shift ? 'Shift+' : ''}${name}`;
  return menuActions.find((action) => shortcuts[action].keys.includes(keys));
}
