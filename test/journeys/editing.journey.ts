import { readFileSync } from 'node:fs';
import { expect, test } from './harness';
import { DataPage } from './pages/data-page';

const crew = `name,role,hours,pay
Ada,pilot,50,1
Bo,cook,10,2
Cy,pilot,40,3
Di,cook,20,4
Ed,pilot,60,5
Flo,cook,70,6
Gus,pilot,80,7
Hal,cook,90,8
`;

async function openCrew(app) {
  await app.dropFile(app.write('crew.csv', crew));
  const data = new DataPage(app);
  await expect(data.cell(2, 0)).toHaveText('Ada');
  const shows = (place: number, texts: string) => expect(data.cellsOf(place)).toHaveText(texts.split(','));
  return { data, shows, keyboard: app.page.keyboard };
}

test('rows hold still while a sorted or filtered sheet is edited', async ({ app }) => {
  const { data, shows, keyboard } = await openCrew(app);
  await (await data.openPanel('hours')).getByRole('button', { name: 'Sort rising' }).click();
  await shows(0, 'Bo,Di,Cy,Ada,Ed,Flo,Gus,Hal');
  await data.cell(3, 2).click();
  await data.press('9', '9', 'Tab');
  await expect(app.page.getByRole('button', { name: 'Sort again' })).toBeVisible();
  await keyboard.type('22\n21\n');
  await shows(2, '99,21,40,50,60,70,80,90');
  await shows(3, '22,4,3,1,5,6,7,8');
  await app.page.getByRole('button', { name: 'Sort again' }).click();
  await shows(0, 'Di,Cy,Ada,Ed,Flo,Gus,Hal,Bo');

  await data.search.fill('cook');
  await shows(0, 'Di,Flo,Hal,Bo');
  await data.cell(5, 1).click();
  await keyboard.type('medic\nmedic\nmedic\n', { delay: 20 });
  await shows(1, 'medic,medic,medic,cook');
  await app.page.getByRole('button', { name: 'Filter again' }).click();
  await shows(0, 'Bo');
});

test('typing goes from cell to cell and loses no key', async ({ app }) => {
  const { data, shows, keyboard } = await openCrew(app);
  await data.cell(2, 2).click();
  await data.press('3', '0', 'ArrowDown', '4', '1', 'Enter', 'Enter', '7', 'ArrowRight', '9', 'Escape');
  await data.press('ArrowLeft', 'F2', '5', 'ArrowLeft', '0', 'Enter');
  await shows(2, '30,41,40,705,60,70,80,90');
  await shows(3, '1,2,3,4,5,6,7,8');

  await data.press('F2', '1', 'Enter', 'ArrowUp', 'F2', '2', 'Enter', 'ArrowUp', 'F2', '3', 'Enter');
  await expect(data.cell(6, 2)).toHaveText('60123');
  await data.press('8', '8', 'Enter', 'ArrowUp', 'F2', 'Backspace', 'Home', '1', 'Enter');
  await expect(data.cell(7, 2)).toHaveText('18');
  await data.press('Delete', 'F2', '4', 'Enter');
  await expect(data.cell(8, 2)).toHaveText('4');

  await data.cell(2, 0).dblclick();
  await keyboard.type('m\n');
  const session = await app.page.context().newCDPSession(app.page);
  await session.send('Input.imeSetComposition', { text: 'やま', selectionStart: 2, selectionEnd: 2 });
  await data.press('ArrowDown');
  await session.send('Input.insertText', { text: '山' });
  await data.press('Tab', 'p', 'i');
  await app.page.getByRole('option', { name: 'pilot' }).click();
  await shows(0, 'Adam,山,Cy,Di,Ed,Flo,Gus,Hal');
  await expect(data.cell(3, 1)).toHaveText('pilot');
});

test('a range is copied, pasted, filled, cut and cleared, each in one undo', async ({ app }) => {
  const { data, shows, keyboard } = await openCrew(app);
  await data.cell(2, 2).hover();
  await app.page.mouse.down();
  await data.cell(3, 3).hover();
  await app.page.mouse.up();
  await data.press('ControlOrMeta+C');
  await expect.poll(() => data.clipboard()).toBe('50\t1\n10\t2');
  await data.cell(8, 2).click();
  await data.press('ControlOrMeta+V');
  await shows(2, '50,10,40,20,60,70,50,10');
  await shows(3, '1,2,3,4,5,6,1,2');
  await app.menu('undo');
  await expect(app.page.getByText('Undone: paste 4 cells.')).toBeVisible();
  await shows(3, '1,2,3,4,5,6,7,8');

  await data.cell(2, 3).click();
  await data.press('ControlOrMeta+X', 'ArrowDown', 'Shift+ArrowDown', 'Shift+ArrowDown', 'ControlOrMeta+V');
  await shows(3, ',1,1,1,5,6,7,8');
  await data.press('Control+Space', '9', 'ControlOrMeta+Enter');
  await shows(3, '9,9,9,9,9,9,9,9');

  await data.row(3).getByRole('rowheader').click();
  await data
    .row(4)
    .getByRole('rowheader')
    .click({ modifiers: ['Shift'] });
  await keyboard.press('Delete');
  await shows(0, 'Ada,,,Di,Ed,Flo,Gus,Hal');
  await shows(3, '9,,,9,9,9,9,9');
  await app.menu('undo');
  await shows(2, '50,10,40,20,60,70,80,90');

  await data.search.fill('Hal');
  await shows(0, 'Hal');
  await data.cell(9, 0).click();
  await data.paste('Ivy\r\nJo\r\n');
  await expect(app.page.getByRole('alert')).toContainText('Nothing was pasted');
  await shows(0, 'Hal');
});

test('a paste that runs past the last row adds rows', async ({ app }) => {
  const data = new DataPage(app);
  await app.openFile(app.write('few.csv', 'name,hours\nAda,50\nBo,10\nCy,40\n'));
  await data.cell(2, 0).click();
  await data.cell(4, 1).click({ modifiers: ['Shift'] });
  await data.press('ControlOrMeta+C');
  await data.cell(4, 0).click();
  await data.press('ControlOrMeta+V');
  await expect(data.cellsOf(0)).toHaveText(['Ada', 'Bo', 'Ada', 'Bo', 'Cy']);
  await app.menu('undo');
  await expect(data.cellsOf(0)).toHaveText(['Ada', 'Bo', 'Cy']);
});

test('saving, undoing and closing take in the cell that is being typed', async ({ app }) => {
  const { data, shows } = await openCrew(app);
  await app.saveTo(app.path('crew.pigeonhole'));
  await app.relaunch(app.path('crew.pigeonhole'));
  await data.correct(2, 2, '51');
  await app.page.keyboard.type('11');
  await data.press('ControlOrMeta+Z');
  await expect(app.page.getByText('Undone: correct row 3 of “hours”.')).toBeVisible();
  await app.page.keyboard.type('12');
  const before = readFileSync(app.path('crew.pigeonhole'));
  await data.press('ControlOrMeta+S');
  await expect.poll(() => readFileSync(app.path('crew.pigeonhole')).equals(before)).toBe(false);
  await app.relaunch(app.path('crew.pigeonhole'));
  await shows(2, '51,12,40,20,60,70,80,90');

  await data.cell(4, 2).click();
  await app.page.keyboard.type('41');
  await app.menu('close');
  await expect(app.page.getByRole('dialog')).toContainText('Save your work');
});

test('Data exports the sheet as it shows it', async ({ app }) => {
  const { data } = await openCrew(app);
  await data.correct(2, 2, '55');
  await app.page.getByRole('button', { name: 'Leave out 1 row' }).click();
  await app.page.getByRole('button', { name: 'Export…' }).click();
  const exportNow = () => app.page.getByRole('button', { name: 'Export', exact: true }).click();
  expect(await app.saveTo(app.path('out.csv'), exportNow)).toBe('crew cleaned.csv');
  expect(readFileSync(app.path('out.csv'), 'utf8').slice(1).replaceAll('\r', '')).toBe(
    crew.replace('50', '55').replace('Bo,cook,10,2\n', ''),
  );
});
