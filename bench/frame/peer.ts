/** Runs the peer: a Python with scikit-learn, pandas and openpyxl, named by PEER_PYTHON or else found on the PATH. */
import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';

export const python = process.env.PEER_PYTHON ?? 'python3';

/** Without the settings that would hold OpenBLAS below this processor's best. */
export function peerEnvironment(): NodeJS.ProcessEnv {
  const environment = { ...process.env, PYTHONPATH: resolve('bench/frame'), PYTHONDONTWRITEBYTECODE: '1' };
  return Object.fromEntries(
    Object.entries(environment).filter(([name]) => !/^OPENBLAS_(CORETYPE|L2_SIZE)$/.test(name)),
  );
}

/** `script` is a path within bench/ that calls `serve` of peer.py. */
export function askPeer<Answer>(script: string, request: object): Answer {
  const output = execFileSync(python, [resolve('bench', script)], {
    input: JSON.stringify(request),
    env: peerEnvironment(),
    stdio: ['pipe', 'pipe', 'inherit'],
    maxBuffer: 2 ** 30,
  });
  return JSON.parse(output.toString()) as Answer;
}
