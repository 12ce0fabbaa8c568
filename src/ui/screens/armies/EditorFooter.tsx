import type { JSX } from 'preact';
import { Button } from '../../components/Button';
import { goBack } from '../../navigation';
import { revealProblem } from '../../reveal-problem';

interface EditorFooterProps {
  readonly home: string;
  readonly onCopy: () => Promise<void>;
  readonly onDelete: () => Promise<void>;
}

export function EditorFooter({ home, onCopy, onDelete }: EditorFooterProps): JSX.Element {
  // Leaving would drop a value that could not be saved, so go to it instead.
  const finish = (): void => {
    if (!revealProblem()) goBack(home);
  };
  return (
    <>
      <div class="row">
        <Button onClick={onCopy}>Copy</Button>
        <Button kind="danger" onClick={onDelete}>
          Delete
        </Button>
      </div>
      <Button kind="primary" onClick={finish}>
        Done
      </Button>
    </>
  );
}
