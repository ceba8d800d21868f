import { existsSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { app, Menu, shell, type MenuItemConstructorOptions as Item } from 'electron';
import { logPath, logTo } from '@engine/log';
import type { WindowState } from '@engine/protocol';
import type { MenuAction } from '@shared/messages/host';
import { shortcuts } from '@shared/messages/shortcuts';
import type { Outbox } from '../host/outbox';
import type { FileDialogs } from './dialogs';

interface MenuContext {
  outbox: Outbox;
  dialogs: FileDialogs;
  openFile(path: string): void;
  dataFolder: string;
}

const onMac = process.platform === 'darwin';
const line: Item = { type: 'separator' };
const only = (shown: boolean, ...items: Item[]): Item[] => (shown ? items : []);

/** In a menu, a single "&" would underline the next letter. */
const recentLabel = (path: string) => `${basename(path)}  (${dirname(path)})`.replaceAll('&', '&&');

function openLog(dataFolder: string): void {
  if (!existsSync(logPath(dataFolder))) logTo(dataFolder)('No problems so far');
  void shell.openPath(logPath(dataFolder));
}

export function showMenu(
  { projectName, recent }: WindowState,
  { outbox, dialogs, openFile, dataFolder }: MenuContext,
): void {
  // The page hears the keys itself, as it does in a browser; the menu only shows them. macOS cannot
  // be told so, and works the menu with any that the page leaves unused, even from within a file dialog.
  const item = (action: MenuAction): Item => ({
    id: action,
    label: shortcuts[action].label,
    accelerator: shortcuts[action].keys[0],
    registerAccelerator: false,
    click() {
      if (!dialogs.isShowing) outbox.send({ type: 'menu', action });
    },
  });
  const ofProject = (...actions: MenuAction[]): Item[] =>
    actions.map((action) => ({ ...item(action), enabled: projectName !== null }));

  const file: Item[] = [
    item('open'),
    {
      id: 'recent',
      label: 'Open Recent',
      enabled: recent.length > 0,
      submenu: recent.map((path) => ({ label: recentLabel(path), click: () => openFile(path) })),
    },
    line,
    ...ofProject('save', 'save-as', 'export'),
    line,
    ...ofProject('close'),
    ...only(!onMac, { role: 'quit' }),
  ];
  const edit: Item[] = [
    item('undo'),
    item('redo'),
    line,
    { role: 'cut' },
    { role: 'copy' },
    { role: 'paste' },
    { role: 'selectAll' },
    line,
    ...ofProject('find'),
  ];
  const view: Item[] = [
    ...ofProject('data', 'label', 'compare', 'explain', 'predict', 'study'),
    line,
    { role: 'zoomIn', accelerator: 'CmdOrCtrl+=' },
    { role: 'zoomOut' },
    { role: 'resetZoom' },
    line,
    { role: 'togglefullscreen' },
    ...only(!app.isPackaged, { role: 'toggleDevTools' }),
  ];
  const help: Item[] = [
    item('guide'),
    item('shortcuts'),
    item('glossary'),
    line,
    { id: 'log', label: 'Open the Log', click: () => openLog(dataFolder) },
    ...only(!onMac, { role: 'about' }),
  ];

  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...only(onMac, { role: 'appMenu' }),
      { label: '&File', submenu: file },
      { label: '&Edit', submenu: edit },
      { label: '&View', submenu: view },
      ...only(onMac, { role: 'windowMenu' }),
      { label: '&Help', role: 'help', submenu: help },
    ]),
  );
}
