import type { JSX } from 'preact';
import { applyAftermath } from '../../../campaign/stage';
import { Button } from '../../components/Button';
import { showToast } from '../../messages';
import { goBack } from '../../navigation';
import type { BattleProps } from './campaign-screen';

export function ApplyButton({ battle, home, advance }: BattleProps): JSX.Element {
  const apply = async (): Promise<void> => {
    await advance(({ campaign }) => applyAftermath(campaign));
    showToast({ text: `The aftermath of ${battle.name} is applied.` });
    goBack(home);
  };
  return (
    <Button kind="primary" onClick={apply}>
      Apply the aftermath
    </Button>
  );
}
