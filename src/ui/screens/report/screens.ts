// One chunk for all three, which is smaller than three and the parts that they would share.
export { BattleReport } from './BattleReport';
export { CampaignReport } from './CampaignReport';
export { TurnNote } from './TurnNote';
