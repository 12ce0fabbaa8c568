import type { CampaignRules } from '../../rules/campaign';
import type { Crimean } from './kit';

export const campaign: CampaignRules<Crimean> = {
  commanderFate: ({ killed }) => (killed ? 'dead' : 'fit'),
};
