import type { JSX } from 'preact';
import { sideName } from '../../../battle/state';
import { SIDES } from '../../../dice/roll';
import { Toggle } from '../../components/controls';
import { reporting } from '../../messages';
import type { Playing } from './battle-screen';

export function OwnDiceToggles({ session, game }: Playing): JSX.Element {
  const [first, second] = session.header.ownDice;
  return (
    <section class="form" aria-label="Real dice">
      <h2>Always rolls real dice</h2>
      {SIDES.map((side) => (
        <Toggle
          key={side}
          label={sideName(game.state, side)}
          value={session.header.ownDice[side]}
          onChange={(on) =>
            reporting(() =>
              session.changeHeader({ ownDice: side === 0 ? [on, second] : [first, on] }),
            )
          }
        />
      ))}
    </section>
  );
}
