import type { Fields } from '../../../army/values';
import { prefer, preferences } from '../../preferences';

/** Takes a backup's settings, except where the player has already chosen on this phone. */
export function restoreSettings(saved: Fields = {}): void {
  const theme = (['light', 'dark'] as const).find((each) => each === saved.theme);
  const distances = (['in', 'cm'] as const).find((each) => each === saved.distances);
  if (theme && preferences.value.theme === 'auto') prefer({ theme });
  if (distances && preferences.value.distances === 'written') prefer({ distances });
}
