import type { Manifest } from '../../rules/ruleset';

export const manifest: Manifest = {
  id: 'oxford',
  name: 'The Oxford morale game',
  period: 'Napoleonic',
  credit: 'Mark Wilson’s rules for the Oxford club, described in PW Review, June 1985',
  order: 3,
};
