import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { unitsOf, type Army } from '../../../army/army';
import { nextName } from '../../../army/next-name';
import { whyBadName } from '../../../army/values';
import { armyToCsv, UNNAMED_ARMY } from '../../../exchange/lists';
import { upgradedArmy } from '../../../rules/armies';
import type { Ruleset } from '../../../rules/ruleset';
import { counted } from '../../../rules/words';
import { armies } from '../../../storage/armies';
import { Button } from '../../components/Button';
import { useLoaded } from '../../hooks/use-loaded';
import { showToast } from '../../messages';
import { replace } from '../../navigation';
import { offerUndo } from '../../undo-deletion';

interface ImportActionsProps {
  readonly army: Army;
  readonly name: string;
  readonly ruleset: Ruleset;
  readonly onImported: () => Promise<void>;
}

async function armiesFor({ manifest }: Ruleset): Promise<Army[]> {
  return (await armies.list()).items.filter((army) => army.ruleset === manifest.id);
}

/** The stored armies that differ from this one in nothing but their name and ids. */
function twinsOf(army: Army, stored: readonly Army[], ruleset: Ruleset): Army[] {
  const contentOf = (each: Army): string =>
    armyToCsv({ ...upgradedArmy(ruleset, each), name: UNNAMED_ARMY }, ruleset);
  const content = contentOf(army);
  return stored.filter(
    (each) => unitsOf(each).length === unitsOf(army).length && contentOf(each) === content,
  );
}

/** Keeps the army, unless it is here already. Another army of its name is replaced only on request. */
export function ImportActions({
  army,
  name,
  ruleset,
  onImported,
}: ImportActionsProps): JSX.Element | null {
  const loaded = useLoaded(() => armiesFor(ruleset), [ruleset]);
  const stored = loaded.status === 'ready' ? loaded.value : undefined;
  const twins = useMemo(() => twinsOf(army, stored ?? [], ruleset), [army, stored, ruleset]);
  if (loaded.status === 'failed') throw loaded.error;
  if (!stored) return null;

  const wanted = name.trim();
  const twin = twins.find((each) => each.name === wanted) ?? twins[0];
  const namesake = stored.find((each) => each.name === wanted);
  const disabled = whyBadName(name) !== undefined;
  const open = async (id: string): Promise<void> => {
    await onImported();
    replace(`/armies/${id}`);
  };
  const add = async (): Promise<void> => {
    const now = await armiesFor(ruleset);
    // Another tab may have imported it since the preview was drawn.
    const [arrived] = twin ? [] : twinsOf(army, now, ruleset);
    if (arrived) return open(arrived.id);
    const taken = now.map((each) => each.name);
    await armies.put({ ...army, name: taken.includes(wanted) ? nextName(wanted, taken) : wanted });
    await open(army.id);
    showToast({ text: `Imported ${counted(unitsOf(army).length, 'unit')}.` });
  };
  const overwrite = async (old: Army): Promise<void> => {
    const before = await armies.get(old.id);
    await armies.put({ ...before, ...army, id: old.id, name: wanted });
    await open(old.id);
    offerUndo(`Replaced ${old.name}.`, () => armies.put(before));
  };

  if (twin) {
    return (
      <>
        <p role="status">You have this army already, as “{twin.name}”.</p>
        {!namesake && (
          <Button disabled={disabled} onClick={add}>
            Keep a copy under this name
          </Button>
        )}
        <Button kind="primary" onClick={() => open(twin.id)}>
          Open it
        </Button>
      </>
    );
  }
  if (namesake) {
    return (
      <>
        <p role="status">You have a different army called “{namesake.name}”.</p>
        <Button kind="danger" onClick={() => overwrite(namesake)}>
          Replace it
        </Button>
        <Button kind="primary" onClick={add}>
          Keep both
        </Button>
      </>
    );
  }
  return (
    <Button kind="primary" disabled={disabled} onClick={add}>
      Import {counted(unitsOf(army).length, 'unit')}
    </Button>
  );
}
