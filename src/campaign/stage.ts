import { CampaignRefusal, pendingBattle, type Campaign, type CampaignBattle } from './campaign';

type Stage = CampaignBattle['stage'];

/** The last battle, which must be at one of these stages. */
export function battleAt(campaign: Campaign, ...stages: Stage[]): CampaignBattle {
  const battle = campaign.battles.at(-1);
  if (battle && stages.includes(battle.stage)) return battle;
  throw new CampaignRefusal('The campaign has moved on from that step.');
}

export function withLastBattle(campaign: Campaign, changes: Partial<CampaignBattle>): Campaign {
  const last = campaign.battles.length - 1;
  return {
    ...campaign,
    battles: campaign.battles.map((each, index) =>
      index === last ? { ...each, ...changes } : each,
    ),
  };
}

/** Drops the pending battle, as if the armies had never marched. */
export function cancelBattle(campaign: Campaign): Campaign {
  return pendingBattle(campaign)
    ? { ...campaign, battles: campaign.battles.slice(0, -1) }
    : campaign;
}

export function isRolled({ units }: CampaignBattle): boolean {
  return Object.values(units).every(({ outcome }) => outcome);
}

export function applyAftermath(campaign: Campaign): Campaign {
  const battle = battleAt(campaign, 'rolls', 'done');
  if (!isRolled(battle)) throw new CampaignRefusal('Some units have still to roll.');
  return withLastBattle(campaign, { stage: 'done' });
}

/** Takes the last aftermath off the armies. Its rolls are kept, and later corrections are not. */
export function undoAftermath(campaign: Campaign): Campaign {
  battleAt(campaign, 'done');
  const fought = campaign.battles.length - 1;
  return {
    ...withLastBattle(campaign, { stage: 'rolls' }),
    members: campaign.members.map((each) => ({ ...each, joined: Math.min(each.joined, fought) })),
    corrections: campaign.corrections.filter(({ after }) => after <= fought),
  };
}
