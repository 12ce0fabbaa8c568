import { useState } from 'preact/hooks';
import { unitsOf, type Member } from '../../../army/army';
import { putUnit, unitLike } from '../../../army/edit';
import { newMember, proposedFields } from '../../../rules/armies';
import { counted } from '../../../rules/words';
import { NotFound } from '../../../storage/errors';
import { Button } from '../../components/Button';
import { DeadEnd } from '../../components/DeadEnd';
import { Screen } from '../../components/Screen';
import { announce, reporting } from '../../messages';
import { goBack } from '../../navigation';
import { revealProblem } from '../../reveal-problem';
import { armyScreen } from './army-screen';
import { checkedUnit, UnitForm } from './UnitForm';

export const NewUnit = armyScreen(({ army, ruleset, home, edit, param }) => {
  const brigade = army.brigades.find(({ id }) => id === param('brigade'));
  const [unit, setUnit] = useState<Member>(() => {
    const last = brigade?.units.at(-1) ?? unitsOf(army).at(-1);
    return last
      ? unitLike(army, last)
      : newMember(ruleset, 'unit', '1st Regiment', proposedFields(ruleset, army.fields));
  });
  if (!brigade) return <DeadEnd title="Not found" error={new NotFound('brigade')} />;

  const add = async (then: (added: Member) => void): Promise<void> => {
    const checked = checkedUnit(ruleset, unit);
    if (!checked) return void revealProblem();
    await edit((old) => putUnit(old, brigade.id, checked));
    announce(`Added ${checked.name}.`);
    then(checked);
  };
  const addAndGoOn = (): Promise<void> => add((added) => setUnit(unitLike(army, added)));

  const footer = (
    <>
      <Button onClick={() => add(() => goBack(home))}>Add and finish</Button>
      <Button kind="primary" onClick={addAndGoOn}>
        Add, then another
      </Button>
    </>
  );
  const last = brigade.units.at(-1);
  return (
    <Screen
      title="New unit"
      subtitle={`${brigade.name} · ${counted(brigade.units.length, 'unit')}`}
      back={home}
      footer={footer}
    >
      {last && <p class="hint">✓ Last added: {last.name}</p>}
      <UnitForm
        ruleset={ruleset}
        army={army}
        unit={unit}
        onChange={setUnit}
        onEnter={() => reporting(addAndGoOn)}
      />
    </Screen>
  );
});
