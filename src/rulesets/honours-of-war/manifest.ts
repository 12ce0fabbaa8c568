import type { Manifest } from '../../rules/ruleset';

export const manifest: Manifest = {
  id: 'honours-of-war',
  name: 'Honours of War',
  period: 'Seven Years War',
  credit: 'A player’s campaign and home rules for Keith Flint’s Honours of War',
  order: 5,
};
