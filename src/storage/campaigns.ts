import { campaignSchema, type Campaign } from '../campaign/campaign';
import { repository, type Repository } from './repository';

export const campaigns: Repository<Campaign> = repository('campaigns', 'campaign', campaignSchema);
