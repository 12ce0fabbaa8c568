import { expect, expectAccessible, test } from './support';
import { Player } from './support/player';

test('This phone reports offline use and protection, and offers to install', async ({ phone }) => {
  await phone.context.addInitScript(() => {
    const persist = navigator.storage.persist.bind(navigator.storage);
    navigator.storage.persist = () => {
      document.body.dataset.askedToPersist = 'yes';
      return persist();
    };
  });
  const { page } = phone;
  const player = new Player(phone);
  const heading = (name: string) => page.getByRole('heading', { name });
  await player.playSample();
  await expect(page.locator('body')).toHaveAttribute('data-asked-to-persist');
  await phone.installed();
  await phone.open('/device');
  await expect(heading('Ready to use offline')).toBeVisible();
  await expect(heading('Storage is not protected')).toBeVisible();
  await expectAccessible(page);

  const devtools = await phone.context.newCDPSession(page);
  await devtools.send('Browser.grantPermissions', { permissions: ['durableStorage'] });
  await player.tap('Ask for protection');
  await expect(heading('Storage is protected')).toBeVisible();

  // A headless browser has no install dialog, so this stands in for its offer.
  await page.evaluate(() => {
    const prompt = async () => dispatchEvent(new Event('appinstalled'));
    dispatchEvent(Object.assign(new Event('beforeinstallprompt'), { prompt }));
  });
  await player.tap('Install Adjutant');
  await expect(heading('Installed')).toBeVisible();
});

test('an iPhone in a Safari tab is asked to install first, and shown how', async ({ phone }) => {
  await phone.context.addInitScript(() => Object.assign(navigator, { standalone: false }));
  await phone.open();
  await expect(phone.page.getByText('before you type in an army')).toBeVisible();
  await expectAccessible(phone.page);
  await new Player(phone).tap('Install Adjutant');
  await expect(phone.page.getByRole('listitem').nth(2)).toContainText('Add to Home Screen');
});
