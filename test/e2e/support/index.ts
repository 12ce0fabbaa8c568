import { test as base, expect } from '@playwright/test';
import { Phone, type PhoneOptions } from './phone';

export { expectAccessible } from './accessibility';
export { expect, type Phone };

interface Fixtures {
  /** A phone with a blank page: begin with `phone.open()`. */
  phone: Phone;
  /** Makes another phone, with storage and a site of its own. */
  newPhone: (options?: PhoneOptions) => Promise<Phone>;
}

export const test = base.extend<Fixtures>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
  newPhone: async ({}, use) => {
    const phones: Phone[] = [];
    await use(async (options = {}) => {
      const phone = new Phone(options);
      phones.push(phone);
      await phone.site.start();
      await phone.launch();
      return phone;
    });
    await Promise.all(phones.map((phone) => phone.discard()));
    const errors = phones.flatMap((phone) => phone.errors);
    expect(errors, 'uncaught errors in the page').toEqual([]);
  },

  phone: async ({ newPhone }, use) => use(await newPhone()),
});
