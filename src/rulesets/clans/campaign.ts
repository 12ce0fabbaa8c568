import type { CampaignRules, CommanderFate } from '../../rules/campaign';
import type { Clans, Fate } from './kit';

/** A wound that he fought on with still costs him the next battle. */
const CARRIED_OVER: Record<Fate, CommanderFate> = {
  unhurt: 'fit',
  wounded: 'wounded',
  woundedOut: 'wounded',
  killed: 'dead',
};

export const campaign: CampaignRules<Clans> = { commanderFate: ({ fate }) => CARRIED_OVER[fate] };
