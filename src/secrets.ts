/** The action's inputs, the runner's own tokens, and the files through which a process can steer later steps. */
const PRIVILEGED = /^(INPUT_|ACTIONS_|GITHUB_(TOKEN|ENV|OUTPUT|PATH|STATE|STEP_SUMMARY)$|GH_(ENTERPRISE_)?TOKEN$)/i;

/** The credentials of git's Authorization header. */
export function basicCredentials(token: string): string {
  return Buffer.from(`x-access-token:${token}`).toString("base64");
}

/** Each token, and the encoded forms in which it tends to turn up. */
export function secretsOf(tokens: (string | undefined)[]): string[] {
  return tokens.flatMap((token) =>
    token ? [basicCredentials(token), Buffer.from(token).toString("base64"), token] : [],
  );
}

/** An environment fit for a child process. */
export function withoutSecrets(environment: NodeJS.ProcessEnv, secrets: string[]): NodeJS.ProcessEnv {
  return Object.fromEntries(
    Object.entries(environment).filter(
      ([name, value]) => !PRIVILEGED.test(name) && !secrets.some((secret) => value?.includes(secret)),
    ),
  );
}

export function redact(text: string, secrets: string[]): string {
  return secrets.reduce((redacted, secret) => redacted.replaceAll(secret, "***"), text);
}
