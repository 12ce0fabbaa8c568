import type { CampaignRules } from '../../rules/campaign';
import type { Thomas } from './kit';

export const campaign: CampaignRules<Thomas> = {
  commanderFate: ({ fate }) => (fate === 'safe' ? 'fit' : fate),
};
