import type { JSX } from 'preact';
import type { Roll } from '../../dice/roll';
import type { Origin } from '../../rules/origin';
import { OriginBadge } from './Badge';
import { Dice } from './Dice';

interface InstructionProps {
  readonly text: string;
  readonly rolls?: readonly Roll[];
  readonly origin?: Origin;
}

const LONG_INSTRUCTION = 70;

/** The dice, and under them what to do on the table. */
export function Instruction({ text, rolls = [], origin }: InstructionProps): JSX.Element {
  return (
    <>
      <Dice rolls={rolls} />
      <p class={text.length > LONG_INSTRUCTION ? 'instruction long' : 'instruction'}>
        {text}
        <OriginBadge origin={origin} />
      </p>
    </>
  );
}
