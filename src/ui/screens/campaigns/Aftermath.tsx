import { pendingBattle } from '../../../campaign/campaign';
import { isRolled } from '../../../campaign/stage';
import { Screen } from '../../components/Screen';
import { Button } from '../../components/Button';
import { goBack } from '../../navigation';
import { campaignScreen } from './campaign-screen';
import { Facts } from './Facts';
import { Rolls } from './Rolls';
import { Spoils } from './Spoils';

/** Shows whichever step the stored campaign has reached, so it resumes after any interruption. */
export const Aftermath = campaignScreen((props) => {
  const { campaign, home, query } = props;
  const battle = pendingBattle(campaign);
  if (battle?.stage === 'facts') return <Facts {...props} battle={battle} />;
  if (battle?.stage === 'rolls') {
    const Step = query.has('spoils') && isRolled(battle) ? Spoils : Rolls;
    return <Step {...props} battle={battle} />;
  }
  const footer = (
    <Button kind="primary" onClick={() => goBack(home)}>
      Back to the campaign
    </Button>
  );
  return (
    <Screen title="Aftermath" subtitle={campaign.name} back={home} footer={footer}>
      <p class="empty">
        {battle ? 'The battle is still being fought.' : 'No aftermath is waiting.'}
      </p>
    </Screen>
  );
});
