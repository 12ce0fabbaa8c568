import { readFileSync } from 'node:fs';
import { workbook } from '../exchange/lists/workbook';
import { expect, expectAccessible, test, type Phone } from './support';
import { chooseList, confirmImport, sampleList } from './support/lists';

const fileOf = (name: string, content: string | Uint8Array) => ({
  name,
  mimeType: 'application/octet-stream',
  buffer: Buffer.from(content),
});

async function exported({ page }: Phone) {
  await page.getByRole('link', { name: 'Export a spreadsheet' }).click();
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export CSV' }).click();
  return readFileSync(await (await download).path(), 'utf8');
}

async function expectArmies(phone: Phone, names: string[]) {
  await phone.open('/armies');
  await expect(phone.page.getByRole('heading', { name: 'Armies' })).toBeVisible();
  await expect(phone.page.locator('.link-row strong')).toHaveText(names);
}

test('a spreadsheet crosses to another phone with no network, once only @sharing', async ({
  newPhone,
}) => {
  const [first, second] = [await newPhone(), await newPhone()];
  for (const phone of [first, second]) {
    await phone.open();
    await phone.goOffline();
  }
  await chooseList(first, sampleList('excel-europe.csv'));
  await expect(first.page.getByLabel('Army name')).toHaveValue('Allied army, 20 September 1854');
  await confirmImport(first);
  const csv = await exported(first);
  await expectAccessible(first.page);
  expect(csv).toContain("Division d'Orient,Légion étrangère,Infantry,16,Musket");

  await chooseList(second, fileOf('from a friend.csv', csv));
  await confirmImport(second);
  expect(await exported(second)).toBe(csv);

  await chooseList(second, sampleList('typed-list.txt'));
  await expect(second.page.getByText('You have this army already')).toBeVisible();
  await confirmImport(second, 'Open it');
  await expectArmies(second, ['Allied army, 20 September 1854']);

  await test.step('a changed list replaces the army only on request', async () => {
    const changed = fileOf('changed.csv', csv.replace('Infantry,16', 'Infantry,18'));
    await chooseList(second, changed);
    await confirmImport(second, 'Replace it');
    await expect(second.page.getByRole('link', { name: /Légion/ })).toContainText('18 figures');
    await second.page.getByRole('button', { name: 'Undo' }).click();
    await expect(second.page.getByRole('link', { name: /Légion/ })).toContainText('16 figures');
    await chooseList(second, changed);
    await confirmImport(second, 'Keep both');
    await expectArmies(second, [
      'Allied army, 20 September 1855',
      'Allied army, 20 September 1854',
    ]);
  });

  await test.step('a dropped workbook is read, and a column remapped', async () => {
    await first.open('/lists/import');
    await expect(first.page.getByLabel('Paste or type')).toBeVisible();
    const bytes = [
      ...workbook({
        Army: [
          ['Unit', 'Heads'],
          ['Guards', 30],
        ],
      }),
    ];
    const dataTransfer = await first.page.evaluateHandle((content) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(content)], 'Guards.xlsx'));
      return transfer;
    }, bytes);
    await first.page.dispatchEvent('main', 'drop', { dataTransfer });
    await expect(first.page.getByText('Column B (Heads): Ignored')).toBeVisible();
    await expect(first.page.getByText('24 figures (default)')).toBeVisible();
    await first.page.getByText('Columns (1 of 2 used)').click();
    await expectAccessible(first.page);
    await first.page.getByLabel('Column B: Heads').selectOption('Figures');
    await confirmImport(first);
    await expect(first.page.getByRole('link', { name: /Guards/ })).toContainText('30 figures');
  });
});

test('a bad list changes nothing, and can be put right @sharing', async ({ phone }) => {
  await chooseList(phone, fileOf('list.csv', Uint8Array.of(0xff, 0xd8, 0xff, 0xe0)));
  await expect(phone.page.getByRole('alert')).toContainText('This is a photo');

  const cutOff = Buffer.from('{"format":"adjutant","version":1,');
  await chooseList(phone, { name: 'Army.army.txt', mimeType: 'text/plain', buffer: cutOff });
  await expect(phone.page.getByRole('alert')).toContainText('cut off');

  await chooseList(phone, sampleList('bad-figures.csv'));
  await expect(phone.page.getByRole('alert')).toContainText('Row 3, column D (Figures): “lots”');
  await expect(phone.page.getByRole('button', { name: '1 problem to settle' })).toBeDisabled();
  await expectAccessible(phone.page);
  await phone.page.getByRole('button', { name: 'Edit the text' }).click();
  const text = phone.page.getByLabel('Paste or type');
  await expect(text).toHaveValue(/7th Fusiliers,Infantry,lots/);
  await text.fill('Light Division:\n- <b>7th</b>, 20 figures\n- C Troop, horse artillery');
  await expectAccessible(phone.page);
  await expectArmies(phone, []);

  await phone.page.reload();
  await phone.open('/lists/import');
  await phone.page.getByRole('button', { name: 'Preview' }).click();
  await expect(phone.page.getByText('Guns (default)')).toBeVisible();
  await confirmImport(phone, 'Import 2 units');
  await expect(phone.page.getByRole('link', { name: '<b>7th</b>' })).toContainText('20 figures');
});
