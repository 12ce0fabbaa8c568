import type { JSX } from 'preact';
import type { Member } from '../../../army/army';
import type { ListReading } from '../../../exchange/lists';
import type { FieldSet } from '../../../rules/fields';
import type { Ruleset } from '../../../rules/ruleset';
import { wordsForFields } from '../../describe-fields';

interface ArmyPreviewProps {
  readonly reading: ListReading;
  readonly ruleset: Ruleset;
}

/** The army as it would be kept, with the values that the list did not give marked. */
export function ArmyPreview({
  reading: { army, defaulted },
  ruleset,
}: ArmyPreviewProps): JSX.Element {
  const { unit, commander } = ruleset.fields;
  const row = (member: Member, set: FieldSet, rank?: string): JSX.Element => {
    const words = wordsForFields(set, member.fields);
    return (
      <li key={member.id} class="link-row">
        <span>
          <strong dir="auto">{member.name}</strong>
          <small>
            {rank}
            {words.map(({ key, text }, index) => (
              <>
                {(index > 0 || rank) && ' · '}
                {defaulted.get(member.id)?.includes(key) ? <mark>{text} (default)</mark> : text}
              </>
            ))}
          </small>
        </span>
      </li>
    );
  };
  return (
    <>
      {army.commander && (
        <ul class="rows list-units">{row(army.commander, commander.profile, 'Army commander')}</ul>
      )}
      {army.brigades.map((brigade) => (
        <section key={brigade.id} class="stack">
          <h2 dir="auto">{brigade.name}</h2>
          <ul class="rows list-units">
            {brigade.commander && row(brigade.commander, commander.profile, 'Commander')}
            {brigade.units.map((member) => row(member, unit.profile))}
          </ul>
          {brigade.units.length === 0 && <p class="hint">No units.</p>}
        </section>
      ))}
    </>
  );
}
