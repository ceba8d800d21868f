import { randomUUID } from 'node:crypto';
import { app, BrowserWindow, session } from 'electron';

const documentHeaders = {
  'Content-Type': 'text/html; charset=utf-8',
  'Content-Security-Policy': "default-src 'none'; style-src 'unsafe-inline'; img-src data:",
};

const letterCountries = ['US', 'CA', 'MX', 'PH'];

/** The document gets a hidden window without scripts or preload, in a session that can load nothing else. */
export async function printToPdf(html: string): Promise<Buffer> {
  const printing = session.fromPartition(`print-${randomUUID()}`);
  printing.protocol.handle('pigeonhole', () => new Response(html, { headers: documentHeaders }));
  const window = new BrowserWindow({
    show: false,
    webPreferences: { session: printing, javascript: false, sandbox: true, spellcheck: false },
  });
  try {
    await window.loadURL('pigeonhole://print/');
    return await window.webContents.printToPDF({
      pageSize: letterCountries.includes(app.getLocaleCountryCode()) ? 'Letter' : 'A4',
      printBackground: true,
    });
  } finally {
    window.destroy();
    printing.protocol.unhandle('pigeonhole');
  }
}
