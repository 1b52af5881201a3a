import { useEffect, useState } from 'react';

const SLOW_MS = 5000;

/** The guard holds text until it is checked, so a quiet page does not mean that nothing is happening. */
export function Progress() {
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SLOW_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <p role="status" className="progress">
      {slow ? 'The model is taking a while. You can stop it.' : 'Writing and checking the reply'}
    </p>
  );
}
