import type { JSX } from 'preact';
import { counted } from '../../../rules/words';
import {
  examineBattle,
  repairBattle,
  type Examination,
  type Salvage,
} from '../../../storage/repair';
import { Button } from '../../components/Button';
import { Await } from '../../components/DeadEnd';
import { Screen } from '../../components/Screen';
import { useLoaded } from '../../hooks/use-loaded';
import { replace } from '../../navigation';
import { exportRawData } from '../../platform/raw-data';
import type { RouteProps } from '../../router';
import { forgetSession } from '../../sessions';

function describeLoss({ entriesLost, hasLog }: Salvage): string {
  const lost =
    entriesLost === 0 ? 'Nothing to play again' : `${counted(entriesLost, 'step')} to play again`;
  return `${lost}. ${hasLog ? 'Keeps the log.' : 'Loses the log.'}`;
}

function Options({ id, name, isSound, salvages }: Examination): JSX.Element {
  const repair = async (salvage?: Salvage): Promise<void> => {
    await repairBattle(id, salvage?.battle);
    forgetSession(id);
    replace(salvage ? `/battles/${id}` : '/battles');
  };
  if (isSound) {
    const footer = (
      <a class="button primary" href={`#/battles/${id}`}>
        Open the battle
      </a>
    );
    return (
      <Screen title="Repair" subtitle={name} back="/" footer={footer}>
        <p class="card">This battle is not damaged.</p>
      </Screen>
    );
  }
  const footer = salvages.map((salvage, index) => (
    <Button key={index} kind={index === 0 ? 'primary' : undefined} onClick={() => repair(salvage)}>
      <div>
        Carry on from turn {salvage.turn} <br />
        <small>{describeLoss(salvage)}</small>
      </div>
    </Button>
  ));
  return (
    <Screen title="Repair" subtitle={name} back="/" footer={salvages.length > 0 && footer}>
      <p class="card warning">
        {salvages.length > 0
          ? 'Part of this battle cannot be read, but you can play on from the rest.'
          : 'Too little of this battle can be read to play on.'}
      </p>
      <p>Whatever you choose, the damaged copy is set aside and stays in the raw data.</p>
      <Button onClick={exportRawData}>Export the raw data</Button>
      <Button kind="danger" onClick={() => repair()}>
        Remove this battle
      </Button>
    </Screen>
  );
}

export function Repair({ param }: RouteProps): JSX.Element {
  const id = param('id');
  return (
    <Await loaded={useLoaded(() => examineBattle(id), [id])}>
      {(examination) => <Options {...examination} />}
    </Await>
  );
}
