/**
 * Clicks the button or link whose name starts with these words.
 * @param {import('@playwright/test').Page | import('@playwright/test').Locator} within
 * @param {string} name
 * @returns {Promise<void>}
 */
export function tapIn(within, name) {
  const options = { name: new RegExp(`^${name}\\b`) };
  return within.getByRole('button', options).or(within.getByRole('link', options)).click();
}
