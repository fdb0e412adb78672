import { unescape as percentDecode } from 'node:querystring';

const HIDDEN = '[hidden]';
const SECRET_SETTING = /SECRET|PRIVATE_KEY|ACCESS_KEY|SERVICE_ACCOUNT|AUTHORIZATION/;
/** A shorter one would be found inside ordinary words. */
const MIN_SECRET_LENGTH = 6;

/** The first group of each is kept. Repeats are bounded or anchored, since a stranger's input can reach a log. */
const CREDENTIALS = [
  // The user and password of a URL
  /(:\/\/)[^\s/]{1,500}(?=@)/g,
  /(\b\w{0,20}(?:ticket|token|code|password|pass|secret|key|signature|credential)=)[^\s&"']+/gi,
  /(\bBearer )\S+/g,
  // A JSON Web Token, and the signature of a refresh token or ticket
  /(^|[^\w-])eyJ[\w-]+\.[\w.-]+/g,
  /(\.)[\w-]{43}(?![\w-])/g,
  /(\b(?:sk|rk|whsec)_)\w{6,}/g,
];
const MAIL_ADDRESS = /[^\s<>"'(),:;@/]{1,64}@(?:[\p{L}\d-]{1,63}\.){1,8}\p{L}{2,}/gu;

/** The values of secret settings, and the passwords inside settings that are URLs. */
export function secretsIn(settings: Record<string, string | undefined>): string[] {
  const found = Object.entries(settings).flatMap(([name, value = '']) => {
    if (SECRET_SETTING.test(name)) return value.trim();
    if (!URL.canParse(value)) return [];
    const { password, searchParams } = new URL(value);
    return [password, percentDecode(password), searchParams.get('password') ?? ''];
  });
  return [...new Set(found)].filter(({ length }) => length >= MIN_SECRET_LENGTH).sort((a, b) => b.length - a.length);
}

/** Hides whatever has the shape of a credential. */
export function hideCredentials(text: string): string {
  return CREDENTIALS.reduce((rest, pattern) => rest.replace(pattern, `$1${HIDDEN}`), text);
}

/** For words that are not ours: a library or another server may quote a setting or a user's address. */
export function redact(text: string, secrets: string[]): string {
  const withoutSecrets = secrets.reduce((rest, secret) => rest.replaceAll(secret, HIDDEN), text);
  return hideCredentials(withoutSecrets).replace(MAIL_ADDRESS, HIDDEN);
}
