import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { readDraft, removeDraft, writeDraft } from '../../../storage/drafts';
import { Button } from '../../components/Button';
import { TextInput } from '../../components/controls';
import { Await } from '../../components/DeadEnd';
import { Screen } from '../../components/Screen';
import { useLoaded } from '../../hooks/use-loaded';
import { useRulesetChoice, type RulesetChoice } from '../../hooks/use-ruleset-choice';
import { reporting } from '../../messages';
import { goBack } from '../../navigation';
import type { RouteProps } from '../../router';
import { FileButton } from '../share/FileButton';
import { exampleFor } from './example';
import { IMPORT_ADDRESS, offered, offerList } from './offer';
import { ListPreview } from './ListPreview';
import './lists.css';

const DRAFT = 'typed-list';

export function ImportList({ query }: RouteProps): JSX.Element {
  const rules = useRulesetChoice(query.get('rules'));
  const draft = useLoaded(() => readDraft(DRAFT, v.string()), []);
  return (
    <Await loaded={draft}>
      {(text = '') => (
        <Await loaded={rules}>
          {(choice) => <Importer choice={choice} draft={text} previewing={query.has('preview')} />}
        </Await>
      )}
    </Await>
  );
}

interface ImporterProps {
  readonly choice: RulesetChoice;
  readonly draft: string;
  readonly previewing: boolean;
}

function Importer({ choice, draft, previewing }: ImporterProps): JSX.Element {
  const [text, setText] = useState(draft);
  const type = (typed: string): void => {
    setText(typed);
    reporting(() => writeDraft(DRAFT, typed));
  };

  const list = previewing ? offered.value : undefined;
  if (list) {
    const edit = (content: string): void => {
      if (list.fileName) type(content);
      goBack(IMPORT_ADDRESS);
    };
    const forget = async (): Promise<void> => {
      if (!list.fileName) await removeDraft(DRAFT);
    };
    return <ListPreview list={list} choice={choice} onEdit={edit} onImported={forget} />;
  }

  const isTyped = text.trim() !== '';
  const footer = (
    <>
      <FileButton kind={isTyped ? undefined : 'primary'} />
      {isTyped && (
        <Button kind="primary" onClick={() => offerList(new Blob([text]), '')}>
          Preview
        </Button>
      )}
    </>
  );
  return (
    <Screen title="Import a list" back="/armies" footer={footer}>
      {choice.select}
      <p>Choose or drop a spreadsheet (xlsx, CSV or TSV), paste its cells, or type a list.</p>
      <TextInput
        label="Paste or type"
        lines={6}
        value={text}
        onChange={type}
        hint="One unit to a line. Only its name is needed."
      />
      <section class="card">
        <h2>For example</h2>
        <p class="list-text">{exampleFor(choice.ruleset)}</p>
      </section>
    </Screen>
  );
}
