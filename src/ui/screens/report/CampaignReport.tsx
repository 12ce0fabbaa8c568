import type { Battle } from '../../../battle/record';
import type { CampaignBattle } from '../../../campaign/campaign';
import { campaignReport } from '../../../report/campaign-report';
import type { Block } from '../../../report/document';
import { readBattle } from '../../../storage/battles';
import { DamagedBattle, NotFound } from '../../../storage/errors';
import { Await } from '../../components/DeadEnd';
import { useLoaded } from '../../hooks/use-loaded';
import { campaignScreen } from '../campaigns/campaign-screen';
import { ReportScreen, type BlockLink } from './ReportScreen';

/** One missing log must not cost the whole campaign its report. */
async function logOf({ id, withApp }: CampaignBattle): Promise<Battle[]> {
  try {
    return withApp ? [await readBattle(id)] : [];
  } catch (error) {
    if (error instanceof NotFound || error instanceof DamagedBattle) return [];
    throw error;
  }
}

function linkFor(block: Block): BlockLink | undefined {
  if (block.type !== 'heading' || !block.battle) return undefined;
  return {
    to: `/report/battle/${block.battle}`,
    text: 'Report and notes',
    about: `for ${block.text}`,
  };
}

export const CampaignReport = campaignScreen(({ campaign, rules, home }) => {
  const loaded = useLoaded(async () => {
    const logs = await Promise.all(campaign.battles.map(logOf));
    return campaignReport({ campaign, rules }, logs.flat());
  }, [campaign]);
  return (
    <Await loaded={loaded}>
      {(report) => <ReportScreen report={report} home={home} linkFor={linkFor} />}
    </Await>
  );
});
