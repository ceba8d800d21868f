import { Problem } from '@shared/problem';
import { quoted } from '@shared/words/format';
import { ask } from '../engine/ask';
import { writeFile } from '../engine/write-file';
import { useNotices } from '../stores/notices';
import { useChartTheme } from './theme';

const MARGIN = 16;

/** Puts the same thing on the clipboard in one or more forms, by media type. */
export async function copyToClipboard(forms: Record<string, Blob>): Promise<void> {
  await navigator.clipboard.write([new ClipboardItem(forms)]).catch(() => {
    throw new Problem('not-copied', 'The clipboard could not be reached. Click in the window and try again.');
  });
}

/** Copies or saves a canvas as a picture, on the background that it is seen against. */
export function usePicture(source: () => HTMLCanvasElement | null | undefined, title: () => string) {
  const notices = useNotices();
  const theme = useChartTheme();

  function picture(): HTMLCanvasElement {
    const drawn = source();
    const canvas = document.createElement('canvas');
    const context = canvas.getContext('2d');
    if (!drawn || !context) throw new Problem('no-picture', 'There is no picture yet.');
    canvas.width = drawn.width + 2 * MARGIN;
    canvas.height = drawn.height + 2 * MARGIN;
    context.fillStyle = theme.value.surface;
    context.fillRect(0, 0, canvas.width, canvas.height);
    context.drawImage(drawn, MARGIN, MARGIN);
    return canvas;
  }

  const copy = () =>
    notices.attempt(async () => {
      const canvas = picture();
      const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
      if (!png) return;
      await copyToClipboard({ 'image/png': png });
      notices.done('Copied the picture.');
    });

  const save = () =>
    notices.attempt(async () => {
      const png = picture().toDataURL().split(',')[1];
      const file = await writeFile(`${title()}.png`, (file) => ask('picture.save', { file, png }));
      if (file) notices.done(`Saved ${quoted(file.name)}.`);
    });

  return { copy, save };
}
