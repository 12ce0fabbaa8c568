import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { unitsOf } from '../../../army/army';
import { MAX_NAME_LENGTH, whyBadName } from '../../../army/values';
import {
  checkSize,
  ListRefused,
  openList,
  readList,
  UNNAMED_ARMY,
  type ListChoices,
  type ListReading,
  type ListSource,
  type RowRole,
} from '../../../exchange/lists';
import type { Ruleset } from '../../../rules/ruleset';
import { counted } from '../../../rules/words';
import { describeFailure } from '../../../storage/errors';
import { Button } from '../../components/Button';
import { Select, TextInput } from '../../components/controls';
import { Screen } from '../../components/Screen';
import { useLoaded } from '../../hooks/use-loaded';
import type { RulesetChoice } from '../../hooks/use-ruleset-choice';
import { goBack } from '../../navigation';
import { ArmyPreview } from './ArmyPreview';
import { ColumnMap } from './ColumnMap';
import { ImportActions } from './ImportActions';
import { IMPORT_ADDRESS, type OfferedList } from './offer';
import { Remarks } from './Remarks';

interface PreviewProps {
  readonly list: OfferedList;
  readonly choice: RulesetChoice;
  readonly onEdit: (text: string) => void;
  readonly onImported: () => Promise<void>;
}

/** More than this makes a phone's text box crawl. */
const LONGEST_EDITABLE = 200_000;

export function ListPreview(props: PreviewProps): JSX.Element {
  const { list, choice } = props;
  const opened = useLoaded(async () => {
    checkSize(list.content.size);
    const source = await openList(new Uint8Array(await list.content.arrayBuffer()));
    return { list, source };
  }, [list]);

  if (opened.status === 'failed') return <Refusal list={list} error={opened.error} />;
  if (opened.status === 'loading' || opened.value.list !== list) {
    return (
      <Screen title="Reading the list" subtitle={list.fileName} back={IMPORT_ADDRESS}>
        <progress aria-label="Reading the list" />
      </Screen>
    );
  }
  return <Reading key={choice.ruleset.manifest.id} {...props} source={opened.value.source} />;
}

function Refusal({ list, error }: { list: OfferedList; error: unknown }): JSX.Element {
  const footer = (
    <Button kind="primary" onClick={() => goBack(IMPORT_ADDRESS)}>
      Try another
    </Button>
  );
  return (
    <Screen title="Not imported" subtitle={list.fileName} back={IMPORT_ADDRESS} footer={footer}>
      <p class="card warning" role="alert">
        {describeFailure(error)}
      </p>
      <p>Nothing has changed.</p>
    </Screen>
  );
}

function tryReading(
  source: ListSource,
  ruleset: Ruleset,
  choices: ListChoices,
): ListReading | ListRefused {
  try {
    return readList(source, ruleset, choices);
  } catch (error) {
    if (error instanceof ListRefused) return error;
    throw error;
  }
}

function suggestedName({ army, title }: ListReading, fileName: string): string {
  if (army.name !== UNNAMED_ARMY) return army.name;
  const name = title ?? fileName.replace(/\.\w{1,4}$/, '').replaceAll('_', ' ');
  return name.slice(0, MAX_NAME_LENGTH).trim() || UNNAMED_ARMY;
}

function Reading({
  list,
  source,
  choice,
  onEdit,
  onImported,
}: PreviewProps & { source: ListSource }): JSX.Element {
  const { ruleset } = choice;
  const [choices, setChoices] = useState<ListChoices>({});
  const [typedName, setTypedName] = useState<string>();
  const reading = useMemo(() => tryReading(source, ruleset, choices), [source, ruleset, choices]);
  // Typing the army's name must not redraw 2,000 units.
  const preview = useMemo(
    () => !(reading instanceof ListRefused) && <ArmyPreview reading={reading} ruleset={ruleset} />,
    [reading, ruleset],
  );
  if (reading instanceof ListRefused) return <Refusal list={list} error={reading} />;

  const { problems, remarks, columns } = reading;
  const name = typedName ?? suggestedName(reading, list.fileName);
  const warnings = remarks.filter(({ severity }) => severity === 'warning');
  const notes = remarks.filter(({ severity }) => severity === 'note');
  const overrule = (row: number, role: RowRole): void =>
    setChoices({ ...choices, rows: { ...choices.rows, [row]: role } });
  const remap = (index: number, target: string): void => {
    const others = Object.entries(choices.columns ?? {}).filter(
      ([, id]) => id === '' || id !== target,
    );
    setChoices({ ...choices, columns: { ...Object.fromEntries(others), [index]: target } });
  };

  const editable =
    'text' in source && source.text.length <= LONGEST_EDITABLE ? source.text : undefined;
  const footer =
    problems.length > 0 ? (
      <>
        {editable !== undefined && <Button onClick={() => onEdit(editable)}>Edit the text</Button>}
        <button type="button" class="button primary" disabled>
          {counted(problems.length, 'problem')} to settle first
        </button>
      </>
    ) : (
      <ImportActions army={reading.army} name={name} ruleset={ruleset} onImported={onImported} />
    );
  const size = `${counted(unitsOf(reading.army).length, 'unit')} in ${counted(reading.army.brigades.length, 'brigade')}`;

  return (
    <Screen title="Check the list" subtitle={size} back={IMPORT_ADDRESS} footer={footer}>
      {problems.length > 0 && (
        <section class="card list-problems" role="alert">
          <h2>{counted(problems.length, 'problem')}</h2>
          <Remarks remarks={problems} onOverrule={overrule} />
        </section>
      )}
      {warnings.length > 0 && (
        <section class="card warning">
          <h2>{counted(warnings.length, 'warning')}</h2>
          <Remarks remarks={warnings} onOverrule={overrule} />
        </section>
      )}
      <TextInput
        label="Army name"
        value={name}
        problem={whyBadName(name)}
        onChange={setTypedName}
      />
      {choice.select}
      {'sheets' in source && source.sheets.length > 1 && (
        <Select
          label="Sheet"
          value={reading.sheet}
          options={source.sheets.map((sheet) => ({ value: sheet.name, label: sheet.name }))}
          onChange={(sheet) => setChoices({ sheet })}
        />
      )}
      {columns.length > 0 && (
        <ColumnMap
          columns={columns}
          ruleset={ruleset}
          startsOpen={problems.length > 0}
          onChange={remap}
        />
      )}
      {notes.length > 0 && (
        <details class="card list-details">
          <summary>Defaults and notes ({notes.length})</summary>
          <Remarks remarks={notes} onOverrule={overrule} />
        </details>
      )}
      {problems.length === 0 && preview}
    </Screen>
  );
}
