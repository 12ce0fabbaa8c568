import { fileURLToPath } from 'node:url';
import { expect, type Phone } from '.';

export function sampleList(name: string) {
  return fileURLToPath(new URL(`../../fixtures/armies/${name}`, import.meta.url));
}

type File = string | { name: string; mimeType: string; buffer: Buffer };

/** Picks the file on the import screen, which leads to its preview. */
export async function chooseList(phone: Phone, file: File, ruleset = 'crimean') {
  await phone.open('/armies');
  await phone.page.getByRole('link', { name: 'Import a list' }).click();
  await phone.page.getByLabel('Rules').selectOption(ruleset);
  const chooser = phone.page.waitForEvent('filechooser');
  await phone.page.getByRole('button', { name: 'Choose a file' }).click();
  await (await chooser).setFiles(file);
}

/** Confirms the preview, and waits for the army's own screen. */
export async function confirmImport({ page }: Phone, button: string | RegExp = /^Import \d/) {
  await page.getByRole('button', { name: button }).click();
  await expect(page.getByRole('link', { name: 'Army details' })).toBeVisible();
}
