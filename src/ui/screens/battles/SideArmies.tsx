import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { unitsOf, type Army, type Member } from '../../../army/army';
import { newBrigade } from '../../../army/edit';
import { nextName } from '../../../army/next-name';
import { newArmy, newMember } from '../../../rules/armies';
import type { Ruleset } from '../../../rules/ruleset';
import { counted } from '../../../rules/words';
import { Button } from '../../components/Button';
import { Select } from '../../components/controls';
import { IconButton } from '../../components/Icon';
import { useUnitBatch } from '../../hooks/use-unit-batch';

const UNITS_IN_A_BRIGADE = 6;

interface SideArmiesProps {
  readonly label: string;
  readonly ruleset: Ruleset;
  readonly own: readonly Army[];
  readonly samples: readonly Army[];
  readonly chosen: readonly Army[];
  /** The other side's armies, whose units' names are not used again. */
  readonly enemies: readonly Army[];
  readonly problem: string | undefined;
  readonly onChange: (armies: Army[]) => void;
}

/** The armies on one side: from the library, the samples, or made on the spot. */
export function SideArmies({
  label,
  ruleset,
  own,
  samples,
  chosen,
  enemies,
  problem,
  onChange,
}: SideArmiesProps): JSX.Element {
  const [isImprovising, setImprovising] = useState(false);
  const batch = useUnitBatch(ruleset, 12);
  const available = [...own, ...samples];
  const options = available
    .filter((army) => !chosen.includes(army))
    .map((army) => ({
      value: army.id,
      label: samples.includes(army) ? `${army.name} (sample)` : army.name,
    }));

  // Every batch joins a single improvised army.
  const improvise = (units: Member[]): void => {
    if (units.length === 0) return;
    const army = chosen.find((each) => !available.includes(each)) ?? {
      ...newArmy(ruleset, 'Scratch force'),
      commander: newMember(ruleset, 'commander', `${label}’s general`),
      brigades: [],
    };
    const brigades = [...army.brigades];
    for (let first = 0; first < units.length; first += UNITS_IN_A_BRIGADE) {
      const names = brigades.map(({ name }) => name);
      const name = names.length > 0 ? nextName('1st Brigade', names) : '1st Brigade';
      brigades.push(newBrigade(name, units.slice(first, first + UNITS_IN_A_BRIGADE)));
    }
    onChange([...chosen.filter((each) => each !== army), { ...army, brigades }]);
    setImprovising(false);
  };

  return (
    <>
      <h2>{label}</h2>
      {chosen.map((army) => (
        <div key={army.id} class="heading-row">
          <p>
            <strong dir="auto">{army.name}</strong>{' '}
            <small>{counted(unitsOf(army).length, 'unit')}</small>
          </p>
          <IconButton
            icon="close"
            label={`Remove ${army.name}`}
            onClick={() => onChange(chosen.filter((each) => each !== army))}
          />
        </div>
      ))}
      <Select
        label={chosen.length > 0 ? 'Add an ally' : 'Army'}
        options={options}
        value={undefined}
        problem={problem && isImprovising ? 'Tap “Add these units” below first.' : problem}
        onChange={(id) => onChange([...chosen, ...available.filter((army) => army.id === id)])}
      />
      {isImprovising ? (
        <>
          {batch.form}
          <div class="row in-reach">
            <Button onClick={() => setImprovising(false)}>Cancel</Button>
            <Button
              kind="strong"
              onClick={() =>
                improvise(
                  batch.units([...chosen, ...enemies].flatMap(unitsOf).map(({ name }) => name)),
                )
              }
            >
              Add these units
            </Button>
          </div>
        </>
      ) : (
        <Button onClick={() => setImprovising(true)}>Make units on the spot</Button>
      )}
    </>
  );
}
