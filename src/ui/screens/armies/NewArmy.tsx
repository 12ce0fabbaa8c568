import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Army } from '../../../army/army';
import { whyBadName, type Fields } from '../../../army/values';
import { armyFromSample, newArmy } from '../../../rules/armies';
import { problemsIn } from '../../../rules/fields';
import { armies } from '../../../storage/armies';
import { Button } from '../../components/Button';
import { TextInput } from '../../components/controls';
import { Await } from '../../components/DeadEnd';
import { FieldsForm } from '../../components/FieldsForm';
import { Screen } from '../../components/Screen';
import { useRulesetChoice } from '../../hooks/use-ruleset-choice';
import { replace } from '../../navigation';
import type { RouteProps } from '../../router';

async function keep(army: Army): Promise<void> {
  await armies.put(army);
  replace(`/armies/${army.id}`);
}

export function NewArmy({ query }: RouteProps): JSX.Element {
  const [name, setName] = useState<string>();
  const [fieldsByRuleset, setFields] = useState<Readonly<Record<string, Fields>>>({});
  return (
    <Await loaded={useRulesetChoice(query.get('rules'))}>
      {({ ruleset, select }) => {
        const { id } = ruleset.manifest;
        const fields = fieldsByRuleset[id] ?? {};
        const create = async (): Promise<void> => {
          setName(name ?? '');
          const isValid = Object.keys(problemsIn(ruleset.armyFields, fields)).length === 0;
          if (name && !whyBadName(name) && isValid)
            await keep(newArmy(ruleset, name.trim(), fields));
        };
        const footer = (
          <Button kind="primary" onClick={create}>
            Create the army
          </Button>
        );
        return (
          <Screen title="New army" back="/armies" footer={footer}>
            <TextInput
              label="Name"
              value={name ?? ''}
              onChange={setName}
              problem={name === undefined ? undefined : whyBadName(name)}
              focused
            />
            {select}
            <FieldsForm
              fields={ruleset.armyFields}
              values={fields}
              onChange={(key, value) =>
                setFields({ ...fieldsByRuleset, [id]: { ...fields, [key]: value } })
              }
            />
            <h2>Or start from a sample</h2>
            <div class="row">
              {ruleset.sample.armies.map((sample) => (
                <Button
                  key={sample.name}
                  onClick={() =>
                    keep(
                      armyFromSample(
                        ruleset,
                        name && !whyBadName(name) ? { ...sample, name: name.trim() } : sample,
                      ),
                    )
                  }
                >
                  {sample.name}
                </Button>
              ))}
            </div>
          </Screen>
        );
      }}
    </Await>
  );
}
