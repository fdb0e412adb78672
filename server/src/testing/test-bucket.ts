import { randomUUID } from 'node:crypto';

const { TEST_S3_ENDPOINT, TEST_S3_BUCKET, TEST_S3_ACCESS_KEY_ID, TEST_S3_SECRET_ACCESS_KEY } = process.env;

export const HAS_TEST_BUCKET = Boolean(TEST_S3_ENDPOINT);

/** Settings for an empty corner of the bucket that `scripts/with-s3` provides. Without that, none. */
export function testBucketSettings() {
  if (!HAS_TEST_BUCKET) return {};
  return {
    S3_ENDPOINT: TEST_S3_ENDPOINT,
    S3_BUCKET: TEST_S3_BUCKET,
    S3_ACCESS_KEY_ID: TEST_S3_ACCESS_KEY_ID,
    S3_SECRET_ACCESS_KEY: TEST_S3_SECRET_ACCESS_KEY,
    S3_PREFIX: randomUUID(),
    SECRET: randomUUID(),
  };
}
