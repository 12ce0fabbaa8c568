import type { Manifest } from '../../rules/ruleset';

export const manifest: Manifest = {
  id: 'clans',
  name: 'The Rising of the Clans',
  period: 'Jacobite Rising',
  credit: 'The Rising of the Clans, a home-brewed set',
  order: 4,
};
