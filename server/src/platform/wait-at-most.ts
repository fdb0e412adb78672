/** The result, or nothing if it takes longer. The work itself goes on. */
export async function waitAtMost<Result>(limitMs: number, work: Promise<Result>): Promise<Result | undefined> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<undefined>((resolve) => (timer = setTimeout(() => resolve(undefined), limitMs)));
  return Promise.race([work, late]).finally(() => clearTimeout(timer));
}
