/** Remembers the window's size, place and zoom from one launch to the next. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { screen, type BrowserWindow, type Rectangle } from 'electron';
import * as z from 'zod';
import { logFault } from '@engine/log';
import { clamp } from '@shared/clamp';

const placementSchema = z.object({
  bounds: z.object({ x: z.int(), y: z.int(), width: z.int().positive(), height: z.int().positive() }),
  maximized: z.boolean(),
  zoom: z.number(),
});

type Placement = z.infer<typeof placementSchema>;

const placementPath = (dataFolder: string) => join(dataFolder, 'window.json');

/** The screen that the window was last on may since have been unplugged. */
function onScreen(bounds: Rectangle): Rectangle {
  const area = screen.getDisplayMatching(bounds).workArea;
  const width = Math.min(bounds.width, area.width);
  const height = Math.min(bounds.height, area.height);
  const x = clamp(bounds.x, area.x, area.x + area.width - width);
  const y = clamp(bounds.y, area.y, area.y + area.height - height);
  return { x, y, width, height };
}

function firstPlacement(): Placement {
  const area = screen.getPrimaryDisplay().workArea;
  const [width, height] = [1280, 840];
  const x = area.x + Math.round((area.width - width) / 2);
  const y = area.y + Math.round((area.height - height) / 2);
  return { bounds: { x, y, width, height }, maximized: false, zoom: 0 };
}

export function lastPlacement(dataFolder: string): Placement {
  let placement: Placement;
  try {
    placement = placementSchema.parse(JSON.parse(readFileSync(placementPath(dataFolder), 'utf8')));
  } catch {
    placement = firstPlacement();
  }
  return { ...placement, bounds: onScreen(placement.bounds) };
}

export function rememberPlacement(window: BrowserWindow, dataFolder: string): void {
  window.on('close', () => {
    const placement: Placement = {
      bounds: window.getNormalBounds(),
      maximized: window.isMaximized(),
      zoom: window.webContents.getZoomLevel(),
    };
    try {
      writeFileSync(placementPath(dataFolder), JSON.stringify(placement));
    } catch (fault) {
      logFault(dataFolder, "The window's place was not kept", fault);
    }
  });
}
