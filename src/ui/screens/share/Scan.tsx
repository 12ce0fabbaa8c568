import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { joined, withFrame, type Catch } from '../../../exchange/qr/frames';
import { describeFailure } from '../../../storage/errors';
import { Button } from '../../components/Button';
import { Screen } from '../../components/Screen';
import { reporting } from '../../messages';
import { cameFrom } from '../../navigation';
import { stayAwake } from '../../platform/wake-lock';
import { watchForCodes, whyNoCamera } from './camera';
import { receive } from './inbox';
import { OtherWays } from './Receive';
import './share.css';

export function Scan(): JSX.Element {
  const video = useRef<HTMLVideoElement>(null);
  const [caught, setCaught] = useState<Catch>();
  const [remark, setRemark] = useState<string>();
  const [failure, setFailure] = useState<string>();

  useEffect(stayAwake, []);
  useEffect(() => {
    if (failure || !video.current) return undefined;
    const stop = new AbortController();
    let soFar = caught;
    const take = (text: string): void => {
      try {
        const next = withFrame(soFar, text);
        if (!next) return setRemark('That code is not one of Adjutant’s.');
        setRemark(undefined);
        setCaught((soFar = next));
        const bytes = joined(next);
        if (!bytes) return;
        stop.abort();
        reporting(() => receive(new Blob([bytes])));
      } catch (error) {
        setRemark(describeFailure(error));
      }
    };
    watchForCodes(video.current, take, stop.signal).catch((error: unknown) =>
      setFailure(whyNoCamera(error)),
    );
    return () => stop.abort();
  }, [failure]);

  const count = caught?.parts.filter(Boolean).length ?? 0;
  const status = caught
    ? `${count} of ${caught.parts.length} codes caught. Hold still.`
    : 'Fill the square with the other phone’s code.';
  return (
    <Screen title="Scan QR codes" back={cameFrom('/receive')} footer={<OtherWays />}>
      {failure ? (
        <>
          <p class="card warning" role="alert">
            {failure}
          </p>
          <p>The other phone can also send a file, or copy text for you to paste.</p>
          <Button onClick={() => setFailure(undefined)}>Try the camera again</Button>
        </>
      ) : (
        <>
          <video
            ref={video}
            class="viewfinder"
            aria-label="What the camera sees"
            muted
            playsInline
          />
          <div class="progress">
            <p role="status">{remark ?? status}</p>
            <progress aria-label="Codes caught" value={count} max={caught?.parts.length ?? 1} />
          </div>
        </>
      )}
    </Screen>
  );
}
