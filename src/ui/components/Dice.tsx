import type { JSX } from 'preact';
import { describeDice } from '../../dice/die';
import type { Roll } from '../../dice/roll';
import './dice.css';

const MOST_DICE_DRAWN = 40;

/** The dice as they fell. Real dice are not drawn, as only their reading is known. */
export function Dice({ rolls }: { rolls: readonly Roll[] }): JSX.Element | null {
  const drawn = rolls.filter(({ faces }) => faces && faces.length <= MOST_DICE_DRAWN);
  if (drawn.length === 0) return null;
  const count = drawn.reduce((sum, { request }) => sum + request.count, 0);
  return (
    <div class={count > 6 || drawn.length > 2 ? 'dice many' : 'dice'}>
      {drawn.map(({ request, faces }, index) => (
        <figure key={index}>
          <div
            role="img"
            aria-label={`${describeDice(request.count, request.die)}: ${faces?.join(', ')}`}
          >
            {faces?.map((face, position) => (
              <span
                key={position}
                class={`die die-${request.die.colour} ${face < (request.atLeast ?? face) ? 'miss' : ''}`}
              >
                {face}
              </span>
            ))}
          </div>
          {rolls.length > 1 && <figcaption>{request.label}</figcaption>}
        </figure>
      ))}
    </div>
  );
}
