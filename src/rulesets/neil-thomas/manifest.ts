import type { Manifest } from '../../rules/ruleset';

export const manifest: Manifest = {
  id: 'neil-thomas',
  name: 'Neil Thomas with Nate’s morale',
  period: '19th century',
  credit: 'Nate’s morale and general amendments to Neil Thomas’s rules',
  order: 2,
};
