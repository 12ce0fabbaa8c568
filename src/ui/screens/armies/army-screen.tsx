import type { FunctionComponent } from 'preact';
import { useState } from 'preact/hooks';
import type { Army } from '../../../army/army';
import { registry } from '../../../play/registry';
import { upgradedArmy } from '../../../rules/armies';
import type { Ruleset } from '../../../rules/ruleset';
import { armies } from '../../../storage/armies';
import { Await } from '../../components/DeadEnd';
import { useLoaded } from '../../hooks/use-loaded';
import type { RouteProps, ScreenComponent } from '../../router';
import { restorations } from '../../undo-deletion';

export interface ArmyProps extends RouteProps {
  readonly army: Army;
  readonly ruleset: Ruleset;
  /** The army's own address. */
  readonly home: string;
  /** Saves a change, and then shows it. */
  readonly edit: (change: (army: Army) => Army) => Promise<void>;
}

/** Wraps a screen that edits the army in the route's `:id`. */
export function armyScreen(Inner: FunctionComponent<ArmyProps>): ScreenComponent {
  return function ArmyScreen(route) {
    const id = route.param('id');
    const [edited, setEdited] = useState<Army>();
    const loaded = useLoaded(async () => {
      const stored = await armies.get(id);
      const ruleset = await registry.load(stored);
      setEdited(undefined);
      return { ruleset, army: upgradedArmy(ruleset, stored) };
    }, [id, restorations.value]);
    return (
      <Await loaded={loaded}>
        {({ army, ruleset }) => (
          <Inner
            {...route}
            army={edited ?? army}
            ruleset={ruleset}
            home={`/armies/${id}`}
            edit={async (change) =>
              setEdited(await armies.change(id, (old) => change(upgradedArmy(ruleset, old))))
            }
          />
        )}
      </Await>
    );
  };
}
