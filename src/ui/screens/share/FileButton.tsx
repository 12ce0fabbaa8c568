import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from '../../components/Button';
import { reporting } from '../../messages';
import { receiveFirst } from './inbox';

/** It sets no `accept`, because iOS then greys out files that it should not. */
export function FileButton({
  label = 'Choose a file',
  kind,
}: {
  label?: string;
  kind?: 'primary';
}): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const take = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    const files = [...(currentTarget.files ?? [])];
    // Otherwise choosing the same file again would do nothing.
    currentTarget.value = '';
    reporting(() => receiveFirst(files));
  };
  return (
    <>
      <Button kind={kind} onClick={() => input.current?.click()}>
        {label}
      </Button>
      <input ref={input} type="file" hidden onChange={take} />
    </>
  );
}
