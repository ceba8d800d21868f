import { expect, test } from './harness';
import { DataPage } from './pages/data-page';

const roster = `Crew roster;;
;;
name;role;hours
Ada;pilot;120,5
Bo;pilot;about 90
Cy;commander;410
Di;Pilot ;75
Ed;cook;30
Flo;commander;520
Gus;pilot;15
Hal;pilot;200
Ivy;commander;305
Jo;cook;44
Kim;pilot;61
Total;;1780,5
`;

test('a messy sheet is read, corrected, tidied, saved and reopened', async ({ app }) => {
  const data = new DataPage(app);
  await app.dropFile(app.write('roster.csv', roster));
  await expect(app.page.getByLabel('Separator')).toHaveValue(';');
  await expect(data.header('hours')).toContainText('1 blank');
  await expect(data.cell(7, 1)).toHaveText('pilot');

  await data.noticed.getByRole('listitem').filter({ hasText: 'about 90' }).getByText('Go to row').click();
  await expect(data.row(5)).toHaveAttribute('aria-selected', 'true');
  await app.page.keyboard.type('90,25\n');
  await expect(data.cell(5, 2)).toHaveText('90,25');
  await expect(data.header('hours')).not.toContainText('blank');
  await data.correct(6, 2, 'lots');
  await expect(app.page.getByRole('alert')).toContainText('“lots” is not a number');

  await (await data.openPanel('hours')).getByRole('button', { name: 'Sort falling' }).click();
  await (await data.openPanel('role')).getByRole('checkbox', { name: /^pilot/ }).check();
  await app.page.keyboard.press('Escape');
  await expect(data.cellsOf(0)).toHaveText(['Hal', 'Ada', 'Bo', 'Di', 'Kim', 'Gus']);
  await app.page.getByRole('button', { name: /^role: pilot/ }).click();

  await data.search.fill('cook');
  await app.page.getByRole('button', { name: 'Leave out 2 rows' }).click();
  await expect(app.page.getByText('2 left out')).toBeVisible();
  await data.search.fill('');

  await (await data.openPanel('role')).getByRole('button', { name: /^Rename/ }).click();
  await app.page.getByLabel('Name of commander').fill('captain');
  await app.page.getByRole('button', { name: 'Done' }).click();
  await expect(data.cell(6, 1)).toHaveText('captain');
  await app.menu('undo');
  await expect(data.cell(6, 1)).toHaveText('commander');
  await app.menu('redo');

  await (await data.openPanel('hours')).getByRole('button', { name: /^Cut into bands/ }).click();
  await app.page.getByLabel('Cut point 1', { exact: true }).fill('100');
  await app.page.getByLabel('Remove cut point 2').click();
  await expect(app.page.getByText('100 or more')).toContainText('5 rows');
  await app.page.getByRole('button', { name: 'Cut into bands', exact: true }).click();
  await expect(data.cell(5, 2)).toHaveText('under 100');

  await app.saveTo(app.path('roster.pigeonhole'));
  await app.relaunch(app.path('roster.pigeonhole'));
  await expect(data.row(6).getByRole('gridcell')).toHaveText(['Cy', 'captain', '100 or more']);
  await expect(app.page.getByText('2 left out')).toBeVisible();
});

test('a guess about the file can be changed, and a bad file leaves the sheet open', async ({ app }) => {
  const data = new DataPage(app);
  await app.openFile(app.write('roster.csv', roster));
  await data.noticed.getByRole('listitem').filter({ hasText: 'Total' }).getByRole('button').first().click();
  await expect(data.cell(15, 0)).toHaveText('Total');
  await app.page.getByLabel('Header').selectOption('Row 4');
  await expect(data.header('Ada')).toBeVisible();
  await app.menu('undo');
  await app.menu('undo');
  await expect(data.row(15)).toHaveCount(0);

  await app.menu('close');
  await app.page.getByRole('button', { name: /^Penguins/ }).click();
  await expect(data.cell(2, 0)).toHaveText('Adelie');
  await app.openFile(app.write('empty.csv', ''));
  await expect(app.page.getByRole('alert')).toContainText('empty.csv');
  await expect(data.cell(2, 0)).toHaveText('Adelie');
});

test('cells pasted from a spreadsheet open as a sheet', async ({ app }) => {
  const data = new DataPage(app);
  await data.paste('size\tfood\nsmall\tfish, mostly\nlarge\tbirds\n');
  await expect(data.cellsOf(1)).toHaveText(['fish, mostly', 'birds']);

  await data.paste('size\tfood\ntiny\tflies\nhuge\tkrill\n');
  await app.page.getByRole('button', { name: 'Open as a new sheet' }).click();
  await expect(data.cellsOf(1)).toHaveText(['flies', 'krill']);
});

test('the grid reaches every row of a sheet that is taller than a page can be', async ({ app }) => {
  const rows = 1_300_000;
  const data = new DataPage(app);
  await app.openFile(
    app.write('tall.csv', `n,half\n${Array.from({ length: rows }, (_, n) => `${n},${n % 2}`).join('\n')}`),
  );
  await data.cell(2, 0).click();
  await app.page.keyboard.press('ControlOrMeta+End');
  await expect(data.cell(rows + 1, 0)).toBeInViewport();
  await expect(data.cell(rows + 1, 0)).toHaveText(String(rows - 1));

  await data.grid.evaluate((grid) => grid.scrollTo({ top: 0 }));
  await data.cell(2, 0).hover();
  await app.page.mouse.wheel(0, 280);
  await expect(data.grid.getByRole('rowheader').first()).toHaveText('12');
});

test('a slow search says that it is working, and its rows cannot be left out before they are known @chromium', async ({
  app,
}) => {
  const data = new DataPage(app);
  await app.dropFile(app.write('roster.csv', roster));
  await data.search.fill('cook');
  const leaveOut = app.page.getByRole('button', { name: /^Leave out/ });
  await expect(leaveOut).toHaveText('Leave out 2 rows');

  let release;
  const held = new Promise((resolve) => (release = resolve));
  await app.page.route('**/*', (route) => held.then(() => route.continue()));
  await data.search.fill('commander');
  await expect(app.page.getByText('Working…')).toBeVisible();
  await expect(leaveOut).toBeDisabled();
  release();
  await expect(leaveOut).toHaveText('Leave out 3 rows');
  await expect(leaveOut).toBeEnabled();
  await expect(app.page.getByText('Working…')).toBeHidden();
});

test('a dropped file of several pieces arrives whole', async ({ app }) => {
  const rows = Array.from({ length: 100_000 }, (_, at) => `${at},${'xy'[at % 2].repeat(90)}\n`);
  await app.dropFile(app.write('long.csv', `n,text\n${rows.join('')}`));
  await expect(app.page.getByText('100,000 rows, 2 columns')).toBeVisible();
  await new DataPage(app).search.fill('99999');
  await expect(new DataPage(app).cellsOf(1)).toHaveText(['y'.repeat(90)]);
});

test('numbers are typed as the sheet shows them, and a search hides no tick from a merge', async ({
  app,
}) => {
  const data = new DataPage(app);
  const towns = 'Aarau Baden Chur Davos Emmen Flims Genf Horw Ilanz Jona Kloten Luzern'.split(' ');
  const rows = towns.map(
    (town, at) => `${at + 4}.000,50;${at + 5},4%;${town};${[999, 998, 400, 700][at % 4]}`,
  );
  await app.dropFile(app.write('shops.csv', ['sales;share;town;staff', ...rows, ...rows].join('\n')));

  let panel = await data.openPanel('sales');
  await panel.getByLabel('from').fill('15.000');
  await app.page.keyboard.press('Enter');
  await expect(data.cellsOf(2)).toHaveText(['Luzern', 'Luzern']);
  await panel.getByLabel('from').fill('');
  await app.page.keyboard.press('Enter');
  await app.page.keyboard.press('Escape');

  panel = await data.openPanel('staff');
  await panel.getByLabel('Also blank').fill('999,998,5');
  await app.page.keyboard.press('Enter');
  await expect(data.header('staff')).toContainText('12 blank');
  await expect(panel.getByRole('status')).toHaveText('No cell says “5”.');
  await app.page.keyboard.press('Escape');

  await (await data.openPanel('share')).getByRole('button', { name: 'Cut into bands…' }).click();
  await app.page.getByLabel('Cut point 2', { exact: true }).fill('12');
  await expect(app.page.getByText('12% or more')).toContainText('10 rows');
  await app.page.getByRole('button', { name: 'Cut into bands', exact: true }).click();
  await expect(data.cell(13, 1)).toHaveText('12% or more');

  await (await data.openPanel('town')).getByRole('button', { name: 'Rename, merge, order…' }).click();
  await app.page.getByLabel('Merge Aarau').check();
  await app.page.getByLabel('Find a category').fill('bad');
  await expect(app.page.getByLabel('Merge Aarau')).toBeHidden();
  await app.page.getByLabel('Merge Baden').check();
  await app.page.getByRole('button', { name: /^Merge 2 into/ }).click();
  await app.page.getByRole('button', { name: 'Done' }).click();
  await expect(data.cell(3, 2)).toHaveText('Aarau');
});
