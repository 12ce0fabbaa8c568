/** For small values that the app can do without: full or blocked storage is not an error. */
export function keepIfPossible(key: string, text: string): void {
  try {
    localStorage.setItem(key, text);
  } catch {
    // Whatever holds the value in memory still has it until the app closes.
  }
}
