import type { Manifest } from '../../rules/ruleset';

export const manifest: Manifest = {
  id: 'crimean',
  name: 'Quick Play Crimean',
  period: 'Crimean War',
  credit: 'Bob’s Quick Play Crimean rules',
  order: 1,
};
