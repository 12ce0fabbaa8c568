import type { Brigade } from '../../../army/army';
import { changeBrigade, copyBrigade, removeBrigade } from '../../../army/edit';
import { armies } from '../../../storage/armies';
import { NotFound } from '../../../storage/errors';
import { DeadEnd } from '../../components/DeadEnd';
import { NameInput } from '../../components/NameInput';
import { Screen } from '../../components/Screen';
import { reporting } from '../../messages';
import { goBack } from '../../navigation';
import { offerUndo } from '../../undo-deletion';
import { armyScreen } from './army-screen';
import { CommanderForm } from './CommanderForm';
import { EditorFooter } from './EditorFooter';

export const BrigadeEditor = armyScreen(({ army, ruleset, home, edit, param }) => {
  const position = army.brigades.findIndex(({ id }) => id === param('brigade'));
  const brigade = army.brigades[position];
  if (!brigade) return <DeadEnd title="Not found" error={new NotFound('brigade')} />;

  const change = (changes: Partial<Brigade>): void =>
    reporting(() =>
      edit((old) => changeBrigade(old, brigade.id, (each) => ({ ...each, ...changes }))),
    );
  const copy = async (): Promise<void> => {
    await edit((old) => copyBrigade(old, brigade.id));
    goBack(home);
  };
  const remove = async (): Promise<void> => {
    await armies.change(army.id, (old) => removeBrigade(old, brigade.id));
    goBack(home);
    offerUndo(`Deleted ${brigade.name}.`, () =>
      armies.change(army.id, (old) => ({
        ...old,
        brigades: old.brigades.toSpliced(position, 0, brigade),
      })),
    );
  };
  return (
    <Screen
      title="Brigade"
      subtitle="Changes are saved as you type"
      back={home}
      footer={<EditorFooter home={home} onCopy={copy} onDelete={remove} />}
    >
      <NameInput name={brigade.name} onChange={(name) => change({ name })} />
      <CommanderForm
        ruleset={ruleset}
        commander={brigade.commander}
        onChange={(commander) => change({ commander })}
      />
    </Screen>
  );
});
