import { useState } from 'preact/hooks';
import type { Member } from '../../../army/army';
import { brigadeOf, putUnit, removeUnit, restoreUnit, unitLike } from '../../../army/edit';
import { armies } from '../../../storage/armies';
import { NotFound } from '../../../storage/errors';
import { Select } from '../../components/controls';
import { DeadEnd } from '../../components/DeadEnd';
import { Screen } from '../../components/Screen';
import { reporting } from '../../messages';
import { goBack, replace } from '../../navigation';
import { offerUndo } from '../../undo-deletion';
import { armyScreen } from './army-screen';
import { EditorFooter } from './EditorFooter';
import { checkedUnit, UnitForm } from './UnitForm';

export const UnitEditor = armyScreen(({ army, ruleset, home, edit, param }) => {
  const brigade = brigadeOf(army, param('unit'));
  const saved = brigade?.units.find(({ id }) => id === param('unit'));
  const [typed, setTyped] = useState<Member>();
  if (!brigade || !saved) return <DeadEnd title="Not found" error={new NotFound('unit')} />;

  const change = (unit: Member): void => {
    setTyped(unit);
    const checked = checkedUnit(ruleset, unit);
    if (checked) reporting(() => edit((old) => putUnit(old, brigade.id, checked)));
  };
  const copy = async (): Promise<void> => {
    const twin = unitLike(army, saved);
    await edit((old) => putUnit(old, brigade.id, twin, saved.id));
    replace(`${home}/units/${twin.id}`);
  };
  const remove = async (): Promise<void> => {
    await armies.change(army.id, (old) => removeUnit(old, saved.id));
    goBack(home);
    offerUndo(`Deleted ${saved.name}.`, () =>
      armies.change(army.id, (old) => restoreUnit(old, brigade, saved)),
    );
  };
  return (
    <Screen
      title={saved.name}
      subtitle="Changes are saved as you type"
      back={home}
      footer={<EditorFooter home={home} onCopy={copy} onDelete={remove} />}
    >
      <UnitForm ruleset={ruleset} army={army} unit={typed ?? saved} onChange={change} />
      {army.brigades.length > 1 && (
        <Select
          label="Brigade"
          options={army.brigades.map(({ id, name }) => ({ value: id, label: name }))}
          value={brigade.id}
          onChange={(id) => reporting(() => edit((old) => putUnit(old, id, saved)))}
        />
      )}
    </Screen>
  );
});
